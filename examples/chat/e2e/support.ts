import { createDemoAgent } from "@runwire/cli/demo";
import type { Agent, Run } from "@runwire/server";
import { launch } from "@runwire/testkit/browser";
import { onLoopback } from "@runwire/testkit/http";
import { afterAll, expect, onTestFinished } from "vitest";
import { createChatServer } from "../src/server.js";

export const DESKTOP = { viewport: { width: 1100, height: 760 } };
export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

const browser = await launch();
afterAll(() => browser.close());

/** A browser with no tabs and nothing stored. When the test ends, no tab may have reported a fault. */
export async function openBrowser(url: string, device = DESKTOP) {
  const context = await browser.newContext({ ...device, timezoneId: "Asia/Tokyo" });
  const complaints: string[] = [];
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("console", (message) => {
    // The browser logs each request that a test cuts or refuses.
    const isExpected = message.text().startsWith("Failed to load resource");
    if (["error", "warning"].includes(message.type()) && !isExpected) complaints.push(message.text());
  });
  await context.addInitScript(
    'addEventListener("securitypolicyviolation", (e) => console.error("CSP", e.blockedURI))',
  );
  onTestFinished(async () => {
    await context.close();
    expect(complaints).toEqual([]);
  });

  async function openTab() {
    const page = await context.newPage();
    const response = await page.goto(url);
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    const log = () => page.getByRole("log").innerText();
    return {
      page,
      response,
      button,
      log,
      calendar: () => page.locator("aside").textContent(),
      sees: (text: string | RegExp) => expect.poll(log).toMatch(text),
      rests: () => page.locator("[role=log][aria-busy=false]").waitFor(),
      hasFocusInComposer: () => page.evaluate(() => document.activeElement?.tagName === "TEXTAREA"),
      async send(text: string) {
        await page.getByRole("textbox").fill(text);
        await button("Send").click();
      },
    };
  }
  return { context, complaints, openTab };
}

/** The chat on the demo agent, in one tab. */
export async function openChat(device = DESKTOP) {
  const demo = createDemoAgent({ pace: 0 });
  const runs: Run[] = [];
  const replacements: Agent[] = [];
  const server = createChatServer((run) => {
    runs.push(run);
    return (replacements.shift() ?? demo)(run);
  });
  const { url, close } = await onLoopback(server);
  onTestFinished(close);
  const opened = await openBrowser(url, device);

  /** The next run does `first`, says half a sentence, and ends it when the returned function is called. */
  function pauseNextRun(first: (run: Run) => unknown = () => {}) {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    async function* sentence() {
      yield "Half a sent";
      await released;
      yield "ence, and the rest.";
    }
    replacements.push(async (run) => {
      await first(run);
      await run.text(sentence());
      return { type: "success" };
    });
    onTestFinished(release);
    return release;
  }
  return { ...opened, ...(await opened.openTab()), url, server, runs, pauseNextRun };
}

/** Runs in the page: the elements that stick out of the screen, or hide some of their own width. */
export function findCutOff() {
  return [...document.querySelectorAll("body *:not(svg *)")]
    .filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const hidesContent = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
      return width > 0 && (left < 0 || right > screen.width || hidesContent);
    })
    .map((element) => element.outerHTML.slice(0, 80));
}

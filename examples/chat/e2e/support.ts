import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createDemoAgent } from "@runwire/cli/demo";
import { type Agent, memoryStore, type Run } from "@runwire/server";
import { launch } from "@runwire/testkit/browser";
import { onLoopback } from "@runwire/testkit/http";
import { afterAll, expect, onTestFinished } from "vitest";
import { createChat } from "../src/server.js";

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };
export const LANDSCAPE = { ...PHONE, viewport: { width: 568, height: 320 } };

/** A PNG of one pixel. */
export const PICTURE = {
  name: "menu.png",
  mimeType: "image/png",
  buffer: Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
    "base64",
  ),
};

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

  async function openTab(address = url) {
    const page = await context.newPage();
    const response = await page.goto(address);
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    const field = page.getByRole("textbox", { name: "Message", exact: true });
    const log = () => page.getByRole("log").innerText();
    return {
      page,
      response,
      button,
      field,
      log,
      titles: () => page.locator("nav a").allTextContents(),
      entries: () => page.locator("aside li").allTextContents(),
      calendar: () => page.locator("aside").textContent(),
      sees: (text: string | RegExp) => expect.poll(log).toMatch(text),
      rests: () => page.locator("[role=log][aria-busy=false]").waitFor(),
      /** In headless Chromium every tab is always visible, so this tells the page that it has been shown. */
      comeBack: () =>
        page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
      hasFocusInComposer: () => page.evaluate(() => document.activeElement?.tagName === "TEXTAREA"),
      async send(text: string) {
        await field.fill(text);
        await button("Send").click();
      },
    };
  }
  return { context, complaints, openTab };
}

/** `npm run chat` in a process of its own. */
export function startProcess(env: Record<string, string>) {
  const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
  const child = spawn(process.execPath, ["--conditions=runwire-source", "--import", "tsx", main], { env });
  const exited = once(child, "exit");
  async function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return (await exited)[0];
  }
  onTestFinished(async () => void (await stop("SIGKILL")));
  return { child, exited, stop };
}

/** Serves the chat on PGlite in a new folder. `restart` serves that folder again, on the same port. */
export async function serveProcess(settings: Record<string, string> = {}) {
  const env = { ...settings, CHAT_DATA: await mkdtemp(join(tmpdir(), "runwire-chat-")), PORT: "0" };
  onTestFinished(() => rm(env.CHAT_DATA, { recursive: true }));
  async function serve() {
    const { child, stop } = startProcess(env);
    const output = await Promise.race([once(child.stdout, "data").then(String), text(child.stderr)]);
    expect(output).toMatch("The chat is at");
    return { url: String(/http:\S+\//.exec(output)), stop };
  }
  let served = await serve();
  env.PORT = new URL(served.url).port;
  async function restart(signal: NodeJS.Signals) {
    const code = await served.stop(signal);
    served = await serve();
    return code;
  }
  return { url: served.url, env, restart };
}

/** The chat on the demo agent, in one tab. */
export async function openChat(device = DESKTOP) {
  const demo = createDemoAgent({ pace: 0 });
  const runs: Run[] = [];
  const replacements: Agent[] = [];
  const agent: Agent = (run) => {
    runs.push(run);
    return (replacements.shift() ?? demo)(run);
  };
  const { server, handler } = createChat(agent, memoryStore());
  const { url, close } = await onLoopback(server);
  onTestFinished(close);
  const opened = await openBrowser(url, device);

  /** The next run does `first`, says half a sentence, and ends it when the returned function is called. */
  function pauseNextRun(first: (run: Run) => unknown = () => {}) {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    async function* sentence(signal: AbortSignal) {
      yield "Half a sent";
      await Promise.race([released, once(signal, "abort")]);
      signal.throwIfAborted();
      yield "ence, and the rest.";
    }
    replacements.push(async (run) => {
      await first(run);
      await run.text(sentence(run.signal));
      return { type: "success" };
    });
    onTestFinished(release);
    return release;
  }

  /** The demo agent plays the next run, but hangs after the first word of its answer until it is stopped. */
  function stallNextAnswer() {
    replacements.push((run) => {
      async function* firstWord(words) {
        for await (const word of words) {
          yield word;
          await once(run.signal, "abort");
        }
      }
      return demo({ ...run, text: (words) => run.text(firstWord(words)) });
    });
  }
  const playNext = (next: Agent) => replacements.push(next);
  const tab = await opened.openTab();
  return { ...opened, ...tab, url, server, handler, runs, playNext, pauseNextRun, stallNextAnswer };
}

/** Runs in the page: the elements that stick out of the screen, or hide some of their own width. A title may. */
export function findCutOff() {
  return [...document.querySelectorAll("body *:not(svg *, nav a)")]
    .filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const hidesContent = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
      return width > 0 && (left < 0 || right > screen.width || hidesContent);
    })
    .map((element) => element.outerHTML.slice(0, 80));
}

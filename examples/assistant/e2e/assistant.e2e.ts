// The example's own server and page, in Chromium, on the real `ai` and Anthropic packages.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { launch } from "@runwire/testkit/browser";
import { expect, onTestFinished, test } from "vitest";
import { anthropicApi, says, thinks, uses } from "../../../packages/adapters/test/anthropic-api.js";
import { servePage } from "../src/serve-page.js";

async function startServer(baseURL: string) {
  const anyPort = new URL("../../../packages/adapters/test/any-port.js", import.meta.url).href;
  const server = fileURLToPath(new URL("../src/server.ts", import.meta.url));
  const child = spawn(
    process.execPath,
    ["--conditions=runwire-source", "--import", "tsx", "--import", anyPort, server],
    {
      env: { ANTHROPIC_BASE_URL: baseURL, ANTHROPIC_API_KEY: "none" },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    },
  );
  onTestFinished(() => void child.kill());
  const failed = text(child.stderr).then((stderr) => Promise.reject(new Error(stderr)));
  const [port] = await Promise.race([once(child, "message"), failed]);
  return `http://127.0.0.1:${port}`;
}

async function openBrowser(baseURL: string) {
  const vite = await servePage(await startServer(baseURL));
  onTestFinished(() => vite.close());
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  return { page, errors, url: vite.resolvedUrls?.local[0] };
}

test("a server tool, a frontend tool, two approvals, a reload and a failure", async () => {
  const api = await anthropicApi([
    [thinks("Which order?"), says("Let me ", "look."), uses("a", "currentPage", {})],
    [uses("b", "findOrder", { orderId: "7" })],
    [uses("c", "refund", { orderId: "7" }), uses("d", "refund", { orderId: "8" })],
    [says("Order 7 is <b>refunded</b>.")],
    { status: 400, message: "The provider's own words" },
    [says("You are welcome.")],
  ]);
  const { page, errors, url } = await openBrowser(api.baseURL);
  const shown = () => page.locator("form").innerText();
  async function send(words: string) {
    await page.getByRole("textbox").fill(words);
    await page.keyboard.press("Enter");
  }

  await page.goto(`${url}?order=7`);
  await send("Where is my order?");
  await expect
    .poll(shown)
    .toMatch(/Let me look.*currentPage {}: done.*"7"}: done.*"8"}: interrupted.*Allow refund/s);
  expect(JSON.stringify(api.requests[1].messages.at(-1))).toContain("?order=7");
  expect(await page.getByRole("textbox").inputValue()).toBe("");

  await page.reload();
  await page.getByRole("button", { name: "Approve" }).first().click();
  await page.getByRole("button", { name: "Decline" }).click();
  await expect.poll(shown).toContain("Order 7 is <b>refunded</b>.");
  expect(await shown()).toMatch(/"7"}: done.*"7"}: done.*"8"}: declined/s);
  const results = JSON.stringify(api.requests[3].messages.at(-1));
  expect(results).toContain("Refunded 7.");
  expect(results).not.toContain("Refunded 8.");

  await page.locator("[type=submit]:enabled").waitFor();
  await send("Thanks");
  await page.getByRole("button", { name: "Retry" }).click();
  await expect.poll(shown).toContain("You are welcome.");
  expect([api.requests.length, api.faults, errors]).toEqual([6, [], []]);
});

test("assistant-ui approves one call, declines another, and goes on", async () => {
  const api = await anthropicApi([
    [thinks("Which order?"), says("Let me look."), uses("a", "findOrder", { orderId: "7" })],
    [uses("b", "refund", { orderId: "7" })],
    [says("Order 7 is refunded.")],
    [uses("c", "refund", { orderId: "8" })],
    [says("Order 8 stays.")],
  ]);
  const { page, errors, url } = await openBrowser(api.baseURL);
  await page.goto(`${url}assistant-ui.html`);

  for (const [words, button, reply] of [
    ["Refund order 7", "Approve", "Order 7 is refunded."],
    ["And order 8", "Decline", "Order 8 stays."],
  ]) {
    await page.getByRole("textbox").fill(words);
    await page.getByRole("button", { name: "Send" }).click();
    await page.getByRole("button", { name: button }).click();
    await page.getByText(reply).waitFor();
  }
  expect(await page.locator("#root").innerText()).toContain("Refunded 7.");
  const lastPrompt = JSON.stringify(api.requests[4].messages);
  expect(lastPrompt).toMatch(/Which order\?.*lost.*Refunded 7\./);
  expect(lastPrompt).not.toContain("Refunded 8.");
  expect([api.requests.length, api.faults, errors]).toEqual([5, [], []]);
});

// One conversation in real Chromium. Each step starts where the one before it ended.
import assert from "node:assert/strict";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { createDemoAgent } from "@runwire/cli/demo";
import { launch } from "@runwire/testkit/browser";
import { onLoopback } from "@runwire/testkit/http";
import { build } from "esbuild";
import { createChatServer } from "../src/server.js";

const MARKUP = "<img src=x onerror=alert(1)><b>Review</b>";

const demo = createDemoAgent({ pace: 0 });
const inputs = [];
/** While set, the next run hangs in the middle of a sentence, and this resolves when its client has left. */
let hung: PromiseLike<unknown> | "next" | undefined;

const server = await createChatServer(async (run) => {
  inputs.push(run.input);
  if (hung !== "next") return demo(run);
  hung = once(run.signal, "abort");
  await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: run.input.runId, delta: "Half a sent" });
  await hung;
  return { type: "cancelled" };
});
const { url, close } = await onLoopback(server);
const browser = await launch();
const page = await browser.newPage({ timezoneId: "Asia/Tokyo" });

const complaints: string[] = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => {
  // The browser logs the connection that one step cuts.
  const isExpected = message.text().includes("net::ERR_INCOMPLETE_CHUNKED_ENCODING");
  if (["error", "warning"].includes(message.type()) && !isExpected) complaints.push(message.text());
});
await page.addInitScript(
  'addEventListener("securitypolicyviolation", (e) => console.error("CSP", e.blockedURI))',
);

const button = (name: string) => page.getByRole("button", { name, exact: true });
const sees = (text: string | RegExp) => page.getByText(text).first().waitFor();
const log = () => page.getByRole("log").innerText();
const calendar = () => page.getByRole("complementary").innerText();

async function send(text: string) {
  await page.getByRole("textbox").fill(text);
  await button("Send").click();
}

async function sendAndHang(text: string) {
  hung = "next";
  await send(text);
  await page.locator(".streaming", { hasText: "Half a sent" }).waitFor();
}

async function retryGives(text: string) {
  assert.match(await log(), /Half a sent/);
  const failed = inputs.at(-1);
  await button("Retry").click();
  await page.locator(".assistant:last-child", { hasText: text }).waitFor();
  await button("Send").waitFor();
  assert.doesNotMatch(await log(), /Half a sent/);
  assert.deepEqual(inputs.at(-1).messages, failed.messages);
  assert.notEqual(inputs.at(-1).runId, failed.runId);
}

const steps = {
  async "the server renders the page, under a policy without unsafe-eval"() {
    const response = await page.goto(url);
    assert.match(await response.text(), /What shall we make time for/);
    assert.match(response.headers()["content-security-policy"], /^default-src 'self'(?!.*unsafe)/);
  },

  async "a request brings reasoning, text, tool cards, state and an approval"() {
    await send(MARKUP);
    await button("Approve").waitFor();
    assert.match(
      await log(),
      /They want time.*check your clock.*get_local_time\s+Done.*book_event\s+Waiting/s,
    );
    assert.match(await calendar(), /Pencilled in/);
  },

  async "the frontend tool ran in the browser"() {
    await page.getByText("Find a free hour").click();
    assert.match(await log(), /"timeZone":"Asia\/Tokyo"/);
  },

  async "markup in the agent's text stays text"() {
    assert.ok((await page.locator(".reasoning").innerText()).includes(MARKUP));
    assert.ok((await calendar()).includes(MARKUP));
    assert.equal(await page.locator("main img, main b, aside img").count(), 0);
  },

  async "a reload in the middle of the approval restores it, and sends nothing"() {
    await page.getByText("Find a free hour").click();
    const before = [await log(), await calendar(), inputs.length];
    await page.reload();
    await button("Approve").waitFor();
    assert.deepEqual([await log(), await calendar(), inputs.length], before);
  },

  async "an approval that is cut off can be given again"() {
    hung = "next";
    await button("Approve").click();
    await sees("Half a sent");
    await page.reload();
    await sees("The connection was lost.");
    await button("Approve").click();
    await sees(/^Booked\. /);
    await button("Send").waitFor();
    assert.match(await calendar(), /Booked/);
    assert.doesNotMatch(await log(), /Half a sent|Needs your approval/);
  },

  async "declining books nothing"() {
    await send("Plan lunch");
    await button("Decline").waitFor();
    assert.match(await calendar(), /Lunch/);
    await button("Decline").click();
    await sees("Nothing is booked");
    assert.doesNotMatch(await calendar(), /Lunch/);
  },

  async "stop aborts the agent and keeps the text, and retry replaces it"() {
    await sendAndHang("help");
    await button("Stop").click();
    await sees("You stopped the reply.");
    await hung;
    await retryGives("I am a scripted agent");
  },

  async "retry recovers from a cut connection"() {
    await sendAndHang("agenda");
    server.closeAllConnections();
    await sees("The connection was lost.");
    await retryGives("Here is your agenda");
  },

  async "retry recovers from a reload in the middle of a reply"() {
    await sendAndHang("help");
    await page.reload();
    await sees("The connection was lost.");
    await retryGives("I am a scripted agent");
  },

  async "a new chat starts from nothing"() {
    await button("New chat").click();
    await page.reload();
    await button("How does this work?").click();
    await sees("I am a scripted agent");
    assert.equal(inputs.at(-1).messages.length, 1);
  },

  async "the client runs in a web worker on both encodings, wherever the reads are cut"() {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL("worker.ts", import.meta.url))],
      conditions: ["runwire-source"],
      bundle: true,
      write: false,
    });
    await page.route("**/worker.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: outputFiles[0].text }),
    );
    const [sse, binary] = await page.evaluate<{ contentType: string; asks: string }[]>(
      'new Promise((done, fail) => Object.assign(new Worker("/worker.js"), { onmessage: (e) => done(e.data), onerror: fail }))',
    );
    assert.equal(sse.contentType, "text/event-stream");
    assert.equal(binary.contentType, "application/vnd.ag-ui.event+proto");
    for (const { asks } of [sse, binary]) assert.match(asks, /^Book “Tide walk 🌊” on /);
  },

  async "no hydration fault, policy violation or warning was reported"() {
    assert.deepEqual(complaints, []);
  },

  async "and the policy was in force: an inline script is blocked and reported"() {
    const reported = page.waitForEvent("console", (message) => message.text() === "CSP inline");
    await page.evaluate(
      'document.body.append(Object.assign(document.createElement("script"), { text: "1" }))',
    );
    await reported;
  },

  async "the chat works where the browser blocks storage"() {
    await page.addInitScript(
      'Object.defineProperty(window, "sessionStorage", { get() { throw new Error("Blocked"); } })',
    );
    await page.reload();
    await button("Book a design review").click();
    await button("Approve").waitFor();
  },
};

// The steps after a failure have nothing to start from, and count as failed.
let passed = 0;
for (const [name, step] of Object.entries(steps)) {
  try {
    await step();
    passed++;
    console.log(`ok    ${name}`);
  } catch (error) {
    console.log([`FAIL  ${name}`, error, ...complaints].join("\n"));
    break;
  }
}
await browser.close();
await close();
const failed = Object.keys(steps).length - passed;
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

// `npm run chat` with an endpoint in its environment: a loopback server that speaks OpenAI's chat completions.
import { text } from "node:stream/consumers";
import { serveReplies } from "@runwire/testkit/http";
import { sse } from "@runwire/testkit/wire";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser, PICTURE, serveProcess, startProcess } from "./support.js";

function serve(apiUrl: string) {
  return serveProcess({ OPENAI_BASE_URL: `${apiUrl}v1`, OPENAI_MODEL: "small", OPENAI_API_KEY: "none" });
}

function reply(delta: object, finish_reason: string) {
  const chunks = [{ choices: [{ index: 0, delta }] }, { choices: [{ index: 0, delta: {}, finish_reason }] }];
  return { chunks: [sse(chunks), "data: [DONE]\n\n"] };
}

/** Every call has the same id, as with many local models. */
function calls(name: string, args: object = {}) {
  const call = {
    index: 0,
    id: "call_0",
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  };
  return reply({ tool_calls: [call] }, "tool_calls");
}

test("a model reads the clock and the calendar, and books once the user has seen and approved it", async () => {
  const api = await serveReplies([
    calls("get_local_time"),
    calls("read_calendar"),
    calls("book_event", { title: "Design review", date: "2030-01-07", time: "10:00" }),
    reply({ content: "It is in your calendar." }, "stop"),
  ]);
  onTestFinished(api.close);
  const { openTab } = await openBrowser((await serve(api.url)).url);
  const { button, sees, calendar } = await openTab();

  await button("Book a design review").click();
  await sees(/clock.*Done.*calendar.*Done.*Waiting.*2030-01-07.*Allow this booking/s);
  expect(await calendar()).toMatch("Nothing planned yet");
  await button("Approve").click();
  await sees("It is in your calendar.");
  expect(await calendar()).toMatch(/Design review.*10:00.*Booked/);

  const { headers, input } = api.exchanges[3];
  expect([headers.authorization, input.model]).toEqual(["Bearer none", "small"]);
  const results = input.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  expect(results).toEqual([expect.stringContaining("Asia/Tokyo"), "[]", "Booked."]);
});

test("a model gets a picture, and its booking can be approved after a restart", async () => {
  const booking = calls("book_event", { title: "Lunch", date: "2030-01-07", time: "12:30" });
  const api = await serveReplies([booking, reply({ content: "Enjoy." }, "stop")]);
  onTestFinished(api.close);
  const { url, restart } = await serve(api.url);
  const { page, button, send, sees, entries } = await (await openBrowser(url)).openTab();
  await page.locator("input[type=file]").setInputFiles(PICTURE);
  await send("Plan this lunch");
  await button("Approve").waitFor();
  expect(JSON.stringify(api.exchanges[0].input)).toContain(PICTURE.buffer.toString("base64"));
  await restart("SIGTERM");

  await button("Approve").click();
  await sees(/Done\s+Enjoy\.$/);
  expect(await entries()).toEqual([expect.stringMatching(/Lunch.*Booked/)]);
});

test("an endpoint with no model is refused", async () => {
  const { child, exited } = startProcess({ OPENAI_BASE_URL: "unused" });
  const [stderr, [code]] = await Promise.all([text(child.stderr), exited]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("set OPENAI_MODEL")]);
});

// `npm run chat` with an endpoint in its environment: a loopback server that speaks OpenAI's chat completions.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { serveReplies } from "@runwire/testkit/http";
import { sse } from "@runwire/testkit/wire";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "./support.js";

function start(env: Record<string, string>) {
  const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
  const child = spawn(process.execPath, ["--conditions=runwire-source", "--import", "tsx", main], {
    env,
  });
  onTestFinished(() => void child.kill());
  return child;
}

async function serve(apiUrl: string, PORT = "0") {
  const child = start({
    OPENAI_BASE_URL: `${apiUrl}v1`,
    OPENAI_MODEL: "small",
    OPENAI_API_KEY: "none",
    PORT,
  });
  const greeted = once(child.stdout, "data").then(String);
  const output = await Promise.race([greeted, text(child.stderr)]);
  expect(output).toMatch("The chat is at");
  return { child, url: String(/http:\S+\//.exec(output)) };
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

test("an approval that the server has lost in a restart has lapsed, and can be asked for again", async () => {
  const booking = calls("book_event", { title: "Lunch", date: "2030-01-07", time: "12:30" });
  const api = await serveReplies([booking, booking, reply({ content: "Enjoy." }, "stop")]);
  onTestFinished(api.close);
  const { child, url } = await serve(api.url);
  const { button, sees, calendar } = await (await openBrowser(url)).openTab();
  await button("Plan lunch with the team").click();
  await button("Approve").waitFor();
  child.kill();
  await once(child, "exit");
  await serve(api.url, new URL(url).port);

  await button("Approve").click();
  await sees(/Failed.*Needs your approval/s);
  expect(JSON.stringify(api.exchanges.at(-1).input)).toContain("The approval has lapsed");
  expect(await calendar()).toMatch("Nothing planned yet");
  await button("Approve").click();
  await sees("Enjoy.");
  expect(await calendar()).toMatch(/Lunch.*Booked/);
});

test("an endpoint with no model is refused", async () => {
  const child = start({ OPENAI_BASE_URL: "unused" });
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("set OPENAI_MODEL")]);
});

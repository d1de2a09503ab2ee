import { spawn } from "node:child_process";
import { once } from "node:events";
import { PassThrough, Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { AGUIMock, buildTextResponse, buildToolCallResponse } from "@copilotkit/aimock/agui";
import { checkUrl } from "@runwire/checker";
import { Thread } from "@runwire/client";
import { sseFrame } from "@runwire/core";
import { serveReplies } from "@runwire/testkit/http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { serveDemo } from "../src/demo/index.js";
import { converse } from "../src/run/conversation.js";
import { readTarget } from "../src/run/target.js";

const started = { type: "RUN_STARTED", threadId: "t", runId: "r" };
const finished = { ...started, type: "RUN_FINISHED" };
const say = (delta, messageId = "m") => ({ type: "TEXT_MESSAGE_CHUNK", messageId, delta });
const ask = (fields) => ({
  ...finished,
  outcome: { type: "interrupt", interrupts: [{ id: "i", ...fields }] },
});
/** Keeps a response open. */
const HANG = null;

/** Answers each request with the next list of events, or with a status. */
async function serve(...replies) {
  const { url, exchanges, close } = await serveReplies(
    replies.map((reply) =>
      typeof reply === "number"
        ? { status: reply, chunks: ["Go away\x1b[2J"] }
        : { chunks: reply.filter(Boolean).map(sseFrame), holds: reply.at(-1) === HANG },
    ),
  );
  onTestFinished(close);
  return { url, requests: exchanges };
}

function capture(stream) {
  let text = "";
  stream.on("data", (chunk) => {
    text += chunk;
  });
  return {
    text: () => text,
    async shows(wanted) {
      while (!text.includes(wanted)) await once(stream, "data");
    },
  };
}

function open(settings, stdin) {
  const terminal = {
    stdin,
    stdout: new PassThrough(),
    stderr: new PassThrough(),
    interrupts: new EventTarget(),
  };
  const [out, err] = [capture(terminal.stdout), capture(terminal.stderr)];
  const press = () => terminal.interrupts.dispatchEvent(new Event("interrupt"));
  return { out, err, press, exit: converse(settings, terminal) };
}

async function run(settings, input: string | Buffer = "") {
  const { out, err, exit } = open(settings, Readable.from([Buffer.from(input)]));
  return { code: await exit, out: out.text(), err: err.text() };
}

describe("a live third-party producer", () => {
  async function mock() {
    const producer = new AGUIMock({ port: 0 });
    onTestFinished(() => producer.stop());
    return { producer, url: await producer.start() };
  }

  test("holds a conversation of several turns", async () => {
    const { producer, url } = await mock();
    producer.onMessage("hello", "Hi there!");
    producer.onToolCall("weather", "forecast", '{"city":"Oslo"}', { result: "Rain" });
    producer.onPredicate(
      (input) => input.messages?.[1]?.content === "Hi there!",
      buildTextResponse("I remember."),
    );
    expect(await run({ url }, "hello\nweather\nand before?\n")).toEqual({
      code: 0,
      out: 'Hi there!\n[success]\n[call] forecast {"city":"Oslo"}\n[result] Rain\n[success]\nI remember.\n[success]\n',
      err: "",
    });
  });

  test("completes the client's tool loop", async () => {
    const { producer, url } = await mock();
    producer.onPredicate((input) => input.messages?.at(-1)?.content === "5", buildTextResponse("It is 5."));
    producer.onRun("add", buildToolCallResponse("add", '{"a":2,"b":3}'));
    const execute = vi.fn(({ a, b }) => a + b);
    const tools = [
      { name: "add", description: "", parameters: z.object({ a: z.number(), b: z.number() }), execute },
    ];

    const thread = new Thread({ url, tools });
    expect(await thread.send("add 2 and 3")).toMatchObject({ stop: "done" });
    expect(execute).toHaveBeenCalledOnce();
    expect(thread.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
    expect(thread.messages.at(-1)?.content).toBe("It is 5.");
  });
});

describe("the demo agent", () => {
  test("shows every feature, and books only what is approved", async () => {
    const { code, out } = await run({}, "Book a review\ny\nPlan lunch\nno\nagenda\n");
    expect(code).toBe(0);
    expect(out).toMatch(
      /^\[thinking\].*\[call\] get_local_time.*\[state\] add.*\[asks\] Book “Review”.*Booked\..*Nothing is booked/s,
    );
    expect(out).toMatch(/agenda:\n- Review, .* at 10:00\n\[success\]\n$/);
  });

  test("books nothing when the input ends at the approval", async () => {
    const { code, out } = await run({ prompt: "hello" });
    expect([code, out.split("\n").at(-2)]).toEqual([0, "[interrupted] No answer was given."]);
  });

  test.each(["What is the weather?", "Cancel my meeting", "Name a good book", "asdf"])(
    "does not take %j for a booking",
    async (prompt) => {
      expect((await run({ prompt })).out).toMatch(/^I did not understand that\..*\n\[success\]\n$/);
    },
  );

  test.each([
    ["Hi, could you please schedule a failure review?", "Failure review"],
    ["Lunch with the team", "Lunch with the team"],
  ])("takes %j for a booking", async (prompt, title) => {
    expect((await run({ prompt })).out).toContain(`[asks] Book “${title}”`);
  });

  test("fails in mid-answer when asked to, and a retry succeeds", async () => {
    const { url, close } = await serveDemo({ port: 0, pace: 0 });
    onTestFinished(close);
    const thread = new Thread({ url });
    expect((await thread.send("Show me a failure")).outcome).toMatchObject({ code: "demo-failure" });
    expect(thread.messages.at(-1)?.content).toMatch(/in the mid$/);
    expect((await thread.retry()).outcome.type).toBe("success");
    expect(thread.messages.at(-1)?.content).toMatch(/^This time/);
  });

  test("goes on with an answer whose client has left, when it is served", async () => {
    const { url, close } = await serveDemo({ port: 0, pace: 1 });
    onTestFinished(close);
    const first = new Thread({ url });
    const leaving = new AbortController();
    await expect(
      first.send("help", { signal: leaving.signal, onEvent: () => leaving.abort() }),
    ).rejects.toThrow();
    const second = new Thread({ url, id: first.id });
    await second.connect({ url: `${url}connect` });
    expect(second.messages.at(-1)?.content).toMatch(/^I am a scripted agent.*middle of an answer\.$/s);
  });

  test("draws no finding from the checker when it is served", async () => {
    const { url, close } = await serveDemo({ port: 0, pace: 0 });
    onTestFinished(close);
    // The server warns of the unknown material in the checker's probes.
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { findings, judged } = await checkUrl(url);
    expect(findings).toEqual([]);
    expect(judged).toEqual(expect.arrayContaining(["IN-3", "PB-4"]));
  });
});

test.each([
  ["CRLF, a BOM and blank lines", Buffer.from("\ufeffcafé\r\n\r\n  \r\ntwo")],
  ["UTF-16", Buffer.from("\ufeffcafé\r\ntwo\r\n", "utf16le")],
])("piped lines with %s read like clean ones", async (_, input) => {
  const { url, requests } = await serve([started, finished], [started, finished]);
  await run({ url, header: { "x-key": "k" } }, input);
  expect(requests[1].input.messages.map(({ content }) => content)).toEqual(["café", "two"]);
  expect(requests[1].headers["x-key"]).toBe("k");
});

test.each([
  ["nothing", "", /no message/],
  ["Latin-1", Buffer.from("café\n", "latin1"), /not UTF-8/],
])("%s on standard input is an error", (_, input, message) =>
  expect(run({}, input)).rejects.toThrow(message),
);

describe("an interrupt", () => {
  test.each([
    [{ reason: "approval" }, "\nYes", { status: "resolved", payload: { approved: true } }],
    [{ reason: "x", toolCallId: "c" }, "n", { status: "resolved", payload: { approved: false } }],
    [{ reason: "x", responseSchema: { type: "boolean" } }, "y", { status: "resolved", payload: true }],
    [{ reason: "x", responseSchema: { type: "string" } }, "12", { status: "resolved", payload: "12" }],
    [{ reason: "x" }, '{"n":1}', { status: "resolved", payload: { n: 1 } }],
    [{ reason: "x" }, "\n", { status: "cancelled" }],
    [{ reason: "approval", expiresAt: "2000-01-01" }, "y", { status: "cancelled" }],
  ])("%j takes %j", async (interrupt, line, answer) => {
    const { url, requests } = await serve([started, ask(interrupt)], [started, finished]);
    expect((await run({ url, prompt: "go" }, line)).code).toBe(0);
    expect(requests[1].input.resume).toEqual([{ interruptId: "i", ...answer }]);
  });

  test("does not take the next message for consent", async () => {
    const { url, requests } = await serve([started, ask({ reason: "approval" })]);
    await expect(run({ url }, "go\nyesterday?\n")).rejects.toThrow(/Answer y or n/);
    expect(requests).toHaveLength(1);
  });
});

test.each([
  ["the agent's error", [started, say("Half"), { type: "RUN_ERROR", message: "quota" }], 1, /failed: quota/],
  ["a cut stream", [started, say("Half")], 1, /\(truncated\)/],
  ["an event after the end", [started, say("Half"), finished, finished], 1, /pass --lenient/],
  ["a refusal", 401, 2, /401.*Go away/],
])("%s ends a piped conversation, and what arrived stays", async (_, reply, exit, message) => {
  const { url, requests } = await serve(reply);
  const { code, out, err } = await run({ url }, "one\ntwo\n");
  expect([code, out, requests.length]).toEqual([exit, exit === 1 ? "Half\n" : "", 1]);
  expect(err).toMatch(message);
  expect(err).not.toContain("\x1b");
});

test("--lenient carries on with a warning", async () => {
  const { url } = await serve([started, finished, say("More"), finished]);
  const { code, out, err } = await run({ url, prompt: "go", lenient: true });
  expect([code, out, err.slice(0, 9)]).toEqual([0, "More\n[success]\n", "[warning]"]);
});

test.each([false, true])("no control character reaches the terminal (json: %s)", async (json) => {
  const bad = "\x1b]0;x\x07\x9b2J\x7f\r\b\u202e!";
  const events = [
    started,
    say(bad),
    { type: "REASONING_MESSAGE_CHUNK", messageId: "r", delta: bad },
    { type: "TOOL_CALL_CHUNK", toolCallId: "c", toolCallName: bad, delta: bad },
    { type: "TOOL_CALL_RESULT", toolCallId: "c", messageId: "x", content: bad },
    { type: "STATE_DELTA", delta: [{ op: "add", path: `/${bad}`, value: bad }] },
    { type: "STEP_STARTED", stepName: bad, [bad]: 1 },
    { type: "STEP_FINISHED", stepName: bad },
    ask({ reason: "x", message: bad }),
  ];
  const { url } = await serve(events, [{ type: "RUN_ERROR", message: bad, code: bad }]);
  const { code, out, err } = await run({ url, prompt: "go", json }, "fine\n");
  expect(code).toBe(1);
  expect((out + err).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  if (json)
    expect(
      out
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))[2].delta,
    ).toBe(bad);
  else expect(out.split("\\u001b]0;x")).toHaveLength(10);
});

test("text is shown whole and once, however it is cut or restated", async () => {
  const snapshot = (content) => ({
    type: "MESSAGES_SNAPSHOT",
    messages: [{ id: content, role: "assistant", content }],
  });
  const { url } = await serve(
    [started, say("a\r"), say("\n\ud83d"), say("\ude00"), say("b", "n"), snapshot("b"), finished],
    [started, snapshot("Only here"), finished],
  );
  expect((await run({ url }, "one\ntwo")).out).toBe("a\n😀\nb\n[success]\nOnly here\n[success]\n");
});

test("a call and its result that come only in a snapshot are shown, once", async () => {
  const call = { id: "c", type: "function", function: { name: "add", arguments: "[40,2]" } };
  const snapshot = {
    type: "MESSAGES_SNAPSHOT",
    messages: [
      { id: "a", role: "assistant", toolCalls: [call] },
      { id: "t", role: "tool", toolCallId: "c", content: "42" },
    ],
  };
  const { url } = await serve([started, snapshot, snapshot, finished]);
  expect((await run({ url, prompt: "Add" })).out).toBe("[call] add [40,2]\n[result] 42\n[success]\n");
});

test("on a terminal, Ctrl-C stops the reply, a failure is not the end, and Ctrl-C at the prompt leaves", async () => {
  const { url } = await serve(
    [started, say("Long"), HANG],
    [started, ask({ reason: "approval" })],
    [started, say("Half", "n")],
    [started, say("Whole", "n"), finished],
  );
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  const { out, press, exit } = open({ url }, stdin);
  stdin.write("one\n");
  await out.shows("Long");
  press();
  stdin.write("two\nmaybe\ny\ny\n");
  await out.shows("[success]");
  press();
  expect(await exit).toBe(130);
  expect(out.text()).toBe("Long\n[stopped]\n[asks] approval\nHalf\n[asks] approval\nWhole\n[success]\n");
});

test("the command prints as text arrives, and exits with 130 on SIGINT", async () => {
  const { url } = await serve([started, say("Long"), HANG]);
  const bin = fileURLToPath(new URL("../src/bin.ts", import.meta.url));
  const child = spawn(process.execPath, ["--conditions=runwire-source", "--import", "tsx", bin, "run", url]);
  onTestFinished(() => void child.kill());
  const out = capture(child.stdout);
  // The pipe stays open, and must not keep the process alive.
  child.stdin.write("go\n");
  await out.shows("Long");
  child.kill("SIGINT");
  expect([(await once(child, "close"))[0], out.text()]).toEqual([130, "Long\n[stopped]\n"]);
});

test("a lone argument is a prompt, unless it looks like a URL", () => {
  expect(readTarget("http://localhost:8000")).toEqual({ url: "http://localhost:8000" });
  for (const prompt of ["hello", "Hello.", "Lunch at 12:30", "see example.com"])
    expect(readTarget(prompt)).toEqual({ prompt });
  for (const typo of [
    "localhost:8000/agent",
    "example.com",
    "/agent",
    "ws://localhost",
    "http:/x",
    "me:secret@localhost:8000",
    "http://",
  ])
    expect(() => readTarget(typo)).toThrow(/no http/);
  expect(() => readTarget("two", "words")).toThrow(/quotes/);
  expect(() => readTarget("http://me:secret@localhost")).toThrow(/--header/);
});

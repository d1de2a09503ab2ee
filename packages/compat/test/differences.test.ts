// The rows of docs/applications/migrating.md: what the published package does, and what we do.

import { createRequire } from "node:module";
import { PROTOCOL_VERSION } from "@runwire/core";
import { concat } from "rxjs";
import { expect, test } from "vitest";
import {
  agentOf,
  call,
  compat,
  FINISH,
  muteConsole,
  observe,
  reference,
  START,
  settle,
  sse,
  text,
  user,
} from "./both.js";

muteConsole();

const overHttp = (api, body, type = "text/event-stream") =>
  observe(
    new api.HttpAgent({
      url: "/",
      fetch: async () => new Response(body, { headers: { "content-type": type } }),
    }),
  );
const ending = ({ rejected }: any) => rejected ?? "resolves";
const argumentsOf = ({ messages }) =>
  messages.flatMap(({ toolCalls = [] }) => toolCalls.map((each) => each.function.arguments));
const result = { type: "TOOL_CALL_RESULT", messageId: "result", toolCallId: "c", content: "" };

function pinned(api, version, initialMessages = []) {
  let sent;
  class Old extends api.AbstractAgent {
    get maxProtocolVersion() {
      return version;
    }
    run(input) {
      sent = input;
      return concat([START, FINISH]);
    }
  }
  return new (Old as any)({ initialMessages }).runAgent().then(() => sent);
}

const rows: [string, (api: any) => Promise<unknown>, unknown, unknown][] = [
  ["no terminal event", (api) => observe(agentOf(api, [START])).then(ending), "resolves", "Error"],
  ["a page", (api) => overHttp(api, "<html>", "text/html").then(ending), "resolves", "Error"],
  ["an empty body", (api) => overHttp(api, "").then(ending), "resolves", "Error"],
  [
    "CRLF",
    (api) => overHttp(api, sse([START, FINISH]).replaceAll("\n", "\r\n")).then(ending),
    "SyntaxError",
    "resolves",
  ],
  [
    "[DONE]",
    (api) => overHttp(api, `${sse([START, FINISH])}data: [DONE]\n\n`).then(ending),
    "SyntaxError",
    "resolves",
  ],
  ["a frame that is no object", (api) => overHttp(api, sse([START, 3])).then(ending), "Error", "ZodError"],
  [
    "a body cut inside a frame",
    (api) => overHttp(api, sse([START, FINISH]).slice(0, -9)).then(ending),
    "SyntaxError",
    "Error",
  ],
  [
    "an unknown role",
    (api) =>
      observe(
        agentOf(api, [START, { type: "TEXT_MESSAGE_CHUNK", messageId: "m", role: "oracle" }, FINISH]),
      ).then(ending),
    "ZodError",
    "resolves",
  ],
  [
    "a reopened call",
    (api) =>
      observe(agentOf(api, [START, ...call("c", "f", "{"), ...call("c", "f", "}"), FINISH])).then(
        argumentsOf,
      ),
    ["}"],
    ["{}"],
  ],
  [
    "a call id that a later run reuses",
    (api) =>
      observe(
        agentOf(api, [START, ...call("c", "f", "1"), result, FINISH, START, ...call("c", "f", "2"), FINISH]),
      ).then(argumentsOf),
    ["2"],
    ["1", "2"],
  ],
  [
    "the result of a run that fails late",
    (api) =>
      agentOf(api, [START, { ...FINISH, result: 1 }, { type: "RUN_ERROR", message: "no" }])
        .runAgent()
        .then(({ result }) => result),
    1,
    undefined,
  ],
  [
    "a pending call that a snapshot removed",
    (api) =>
      observe(
        agentOf(api, [START, ...call("c", "f"), { type: "MESSAGES_SNAPSHOT", messages: [] }, FINISH]),
      ).then(({ log }) => log.at(-2).pendingToolCallIds),
    ["c"],
    [],
  ],
  [
    "the delta of an event whose callback returns messages",
    (api) =>
      observe(agentOf(api, [START, ...text("m", "a"), FINISH]), {
        onTextMessageContentEvent: ({ messages }) => ({ messages: [...messages] }),
      }).then(({ messages }) => messages[0].content),
    "",
    "a",
  ],
  [
    "a peer at 1.0",
    (api) => pinned(api, "1.0").then((sent) => sent.protocolVersion),
    undefined,
    PROTOCOL_VERSION,
  ],
  [
    "a reasoning message for a peer at 0.0.39",
    (api) =>
      pinned(api, "0.0.39", [{ ...user("r"), role: "reasoning" }] as any).then(
        (sent) => sent.messages.length,
      ),
    1,
    0,
  ],
  [
    "lines logged for a rejection",
    async (api) => {
      (console.error as any).mockClear();
      await observe(agentOf(api, [FINISH]));
      return (console.error as any).mock.calls.length;
    },
    1,
    0,
  ],
];

test.each(rows)("%s", async (_, program, theirs, ours) => {
  expect({ theirs: await program(reference), ours: await program(compat) }).toEqual({ theirs, ours });
});

test("a body with no events is quoted, whatever its content type says", async () => {
  const fetch = async () =>
    new Response('{"detail":"wrong route"}', { headers: { "content-type": "text/event-stream" } });
  await expect(new compat.HttpAgent({ url: "/", fetch }).runAgent()).rejects.toThrow("wrong route");
});

test("partialToolCallArgs parses after every character, and ends as the whole arguments", async () => {
  const value = { 'a"b': [1, { c: [] }, "é\n🙂", null], d: {}, e: -1.5e3 };
  const seen: string[] = [];
  const onToolCallArgsEvent = ({ partialToolCallArgs }) => void seen.push(partialToolCallArgs);
  const events = [START, ...call("c", "f", ...JSON.stringify(value, null, 1).split(""), ""), FINISH];
  await agentOf(compat, events).runAgent({}, { onToolCallArgsEvent });
  expect(
    seen
      .slice(1)
      .map((text) => JSON.parse(text))
      .at(-1),
  ).toEqual(value);
});

test("a URL's credentials go as a header, and no error quotes them", async () => {
  const requests: any[] = [];
  async function fetch(url, init) {
    requests.push([url, init.headers.authorization]);
    throw new TypeError(`Cannot reach ${url}`);
  }
  for (const url of ["http://ann:hunter2@127.0.0.1/", "http://ann:hunter2/x@127.0.0.1/"]) {
    const error = await new compat.HttpAgent({ url, fetch }).runAgent().catch((thrown) => thrown);
    expect(error.message).toBe("Cannot reach http://127.0.0.1/");
    expect(error.stack).not.toContain("hunter2");
  }
  expect(requests[0]).toEqual(["http://127.0.0.1/", `Basic ${btoa("ann:hunter2")}`]);
});

test.each(["before", "after"])(
  "a run that is aborted %s its request leaves alone the one that replaces it",
  async (when) => {
    const signals: AbortSignal[] = [];
    function fetch(_url, { signal }): Promise<Response> {
      signals.push(signal);
      return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    }
    const agent = new compat.HttpAgent({ url: "/", fetch });
    const first = agent.runAgent();
    if (when === "after") await settle();
    agent.abortRun();
    const second = agent.runAgent();
    await first;
    await settle();
    expect([agent.isRunning, signals.filter(({ aborted }) => !aborted).length]).toEqual([true, 1]);
    agent.abortRun();
    await second;
    expect([agent.isRunning, signals.at(-1)!.aborted]).toEqual([false, true]);
  },
);

test("partialToolCallArgs is JSON text, as in the published CommonJS build", async () => {
  async function partials(api) {
    const seen = [];
    const onToolCallArgsEvent = ({ partialToolCallArgs }) => void seen.push(partialToolCallArgs);
    const events = [START, ...call("c", "f", '{"city":', '"Par', 'is","n":1', "2}"), FINISH];
    await agentOf(api, events).runAgent({}, { onToolCallArgsEvent });
    return seen;
  }
  const shared = ["", "{}", '{"city":"Par"}'];
  const required = createRequire(import.meta.url)("@ag-ui/client");
  expect(await partials(required)).toEqual([...shared, '{"city":"Paris","n":1}']);
  expect(await partials(compat)).toEqual([...shared, '{"city":"Paris"}']);
});

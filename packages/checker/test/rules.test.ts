import { PROTOCOL_VERSION } from "@runwire/core";
import { describe, expect, test } from "vitest";
import { checkEvents, checkRecording, checkUrl } from "../src/index.js";
import {
  binary,
  call,
  curl,
  failed,
  finished,
  PROTO,
  producer,
  result,
  rulesOf,
  run,
  SSE,
  serve,
  sse,
  started,
  step,
  subagent,
  text,
} from "./streams.js";

const events = (list, input?) => () => checkEvents(list, { input });
const file = (content) => () => checkRecording(content);
const url = (faults) => async () => checkUrl((await serve(producer(faults))).url);
const ending = (list, extra) => [started, ...list, { ...finished, ...extra }];

const tag = { subagentRunId: "s" };
const chunk = (extra) => ({ type: "TEXT_MESSAGE_CHUNK", delta: "a", ...extra });
const activity = (extra = {}) => ({
  type: "ACTIVITY_SNAPSHOT",
  messageId: "a",
  activityType: "plan",
  content: { done: 0 },
  ...extra,
});
const activityDelta = (path, value) => ({
  type: "ACTIVITY_DELTA",
  messageId: "a",
  activityType: "plan",
  patch: [{ op: "replace", path, value }],
});
const snapshot = (...messages) => ({ type: "MESSAGES_SNAPSHOT", messages });
const custom = (name, extra = {}) => ({ type: "CUSTOM", name, value: null, ...extra });
const pending = (...pendingToolCallIds) => ({ outcome: { type: "success", pendingToolCallIds } });
const interrupts = (...list) => ({
  outcome: { type: "interrupt", interrupts: list.map((one) => ({ reason: "ask", ...one })) },
});
const usage = (...list) => events(ending([], { usage: list }));
const frontend = { tools: [{ name: "search", description: "" }] };
const history = { messages: [{ id: "old", role: "assistant", content: "Hi" }] };
const sealed = [
  ...text("m"),
  { type: "REASONING_ENCRYPTED_VALUE", subtype: "message", entityId: "m", encryptedValue: "x" },
];
const span = (type, messageId) => ({ type: `REASONING_${type}`, messageId });
const second = (runId) => [
  { ...started, runId },
  { ...finished, runId },
];
const parallel = (last) =>
  run(
    ...subagent(
      "s",
      ...subagent(
        "u",
        chunk({ messageId: "a", ...tag }),
        chunk({ messageId: "b", subagentRunId: "u" }),
        last,
      ),
    ),
  );
const subagentEnd = (type) =>
  run(subagent("s")[0], { ...subagent("s")[1], outcome: { type, interruptIds: ["i"] } });
const delta = (path) => ({ type: "STATE_DELTA", delta: [{ op: "replace", path, value: 2 }] });
const byWeight = (accept) => accept === "*/*" || accept.endsWith(PROTO);

/** The rule, what breaks it, a stream that does, and a near miss. */
const cases: [string, string, () => Promise<any>, () => Promise<any>][] = [
  ["PROC-10", "an unknown type", events(run({ type: "PROGRESS" })), events(run(custom("acme.progress")))],
  [
    "PROC-10",
    "an unknown key",
    events(run(...text("m", { model: "x" }))),
    events(run(...text("m", { name: "x" }))),
  ],
  [
    "PROC-10",
    "an unknown value",
    events(run(...text("m", { role: "bot" }))),
    events(run(...text("m", { role: "user" }))),
  ],
  [
    "PROC-10",
    "a wrong type",
    events(run(...text("m", { timestamp: 1.5 }))),
    events(run(...text("m", { timestamp: 1 }))),
  ],
  [
    "PROC-11",
    "a null that clients tolerate",
    events(ending([], { result: null })),
    events(run({ type: "STATE_SNAPSHOT", snapshot: null })),
  ],
  ["PROC-13", "a reused runId", events([...run(), ...second("r")]), events([...run(), ...second("r2")])],
  [
    "PROC-13",
    "a result with its parent's id",
    events(run(...text("m"), ...call("c"), result("c", { messageId: "m" }))),
    events(run(...text("m"), ...call("c"), result("c"), result("c"))),
  ],
  [
    "PROC-13",
    "an answer with the question's id",
    events(run(...text("q")), { messages: [{ id: "q", role: "user", content: "?" }] }),
    events(run(...text("old")), history),
  ],
  ["VER-1", "no version", events([{ ...started, protocolVersion: undefined }, finished]), events(run())],
  ["VER-1", "an echoed version", url({ echoesVersion: true }), url({})],
  [
    "VER-2",
    "three parts",
    events([{ ...started, protocolVersion: "1.0.0" }, finished]),
    events([{ ...started, protocolVersion: "1.10" }, finished]),
  ],
  [
    "VER-2",
    "a refused minor",
    url({ refuses: (input) => input.protocolVersion !== PROTOCOL_VERSION }),
    url({ refuses: (input) => !input.protocolVersion.startsWith("1.") }),
  ],
  ["IN-3", "a stream for a malformed input", url({ streamsOnBadInput: true }), url({})],
  ["IN-3", "a refused unknown field", url({ refuses: (input) => "runwireProbe" in input }), url({})],
  [
    "IN-4",
    "required tools",
    url({ refuses: (input) => !input.tools }),
    url({ refuses: (input) => !input.messages.length }),
  ],
  [
    "IN-7",
    "a run that fails on a file handle",
    url({ fails: (input) => Array.isArray(input.messages[0].content) }),
    url({}),
  ],
  ["RUN-1", "an event after the end", events([...run(), custom("acme.late")]), events([...run(), failed])],
  [
    "RUN-2",
    "an open step",
    events(run(step("a")[0])),
    events([started, step("a")[0], failed, ...second("r2")]),
  ],
  [
    "RUN-3",
    "another thread",
    events(run(), { threadId: "other" }),
    events(run(), { threadId: "t", runId: "r" }),
  ],
  [
    "RUN-3",
    "a requested run that is not last",
    events([...run(), ...second("r0")], { runId: "r" }),
    events([...second("r0"), ...run()], { runId: "r" }),
  ],
  ["RUN-3", "an end with another id", events(ending([], { runId: "x" })), events(run())],
  [
    "RUN-4",
    "history streamed again",
    events(run(...text("old", {}, "Hi")), history),
    events(run(...text("old", {}, "Hi!")), history),
  ],
  [
    "RUN-7",
    "no end",
    events([started, ...text("m")]),
    events(ending(text("m"), { outcome: { type: "cancelled" } })),
  ],
  [
    "RUN-8",
    "a cancelled run's result",
    events(ending([], { outcome: { type: "cancelled" }, result: 1 })),
    events(ending([], { outcome: { type: "cancelled" } })),
  ],
  [
    "RUN-11",
    "a wrong total",
    usage({ inputTokens: 1, outputTokens: 2, totalTokens: 4 }),
    usage({ inputTokens: 1, totalTokens: 4 }),
  ],
  [
    "RUN-11",
    "cache outside the input",
    usage({ inputTokens: 5, cachedInputTokens: 3, cacheWriteInputTokens: 3 }),
    usage({ inputTokens: 6, cachedInputTokens: 3, cacheWriteInputTokens: 3 }),
  ],
  [
    "RUN-11",
    "reasoning outside the output",
    usage({ outputTokens: 1, reasoningTokens: 2 }),
    usage({ outputTokens: 2, reasoningTokens: 2 }),
  ],
  ["RUN-11", "a model twice", usage({ model: "a" }, { model: "a" }), usage({ model: "a" }, { model: "b" })],
  [
    "STEP-1",
    "a step started twice",
    events(run(...step("a", ...step("a")))),
    events(run(...step("a"), ...step("a"))),
  ],
  ["TEXT-1", "no START", events(run(...text("m").slice(1))), events(run(text("m")[0], text("m")[2]))],
  [
    "TEXT-5",
    "another role",
    events(run(...text("m"), ...text("m", { role: "user" }))),
    events(run(...text("m"), ...text("m", { role: "assistant" }))),
  ],
  [
    "TEXT-5",
    "a lost owner",
    events(run(...subagent("s", ...text("m", tag), ...text("m")))),
    events(run(...subagent("s", ...text("m", tag), ...text("m", tag)))),
  ],
  [
    "CHUNK-4",
    "a first chunk with no id",
    events(run(chunk({}))),
    events(run(chunk({ messageId: "m" }), chunk({}))),
  ],
  [
    "CHUNK-5",
    "a changed role",
    events(run(chunk({ messageId: "m" }), chunk({ role: "user" }))),
    events(run(chunk({ messageId: "m" }), chunk({ role: "assistant" }))),
  ],
  [
    "CHUNK-7",
    "an END for chunks",
    events(run(chunk({ messageId: "m" }), text("m")[2])),
    events(run(chunk({ messageId: "m" }), ...text("n"))),
  ],
  [
    "CHUNK-7",
    "a START on chunks",
    events(run(chunk({ messageId: "m" }), ...text("m"))),
    events(run(chunk({ messageId: "m" }), ...text("n"))),
  ],
  ["CHUNK-8", "a chunk that fits two subagents", events(parallel(chunk({}))), events(parallel(chunk(tag)))],
  [
    "TOOL-3",
    "another name",
    events(run(...call("c"), ...call("c", { toolCallName: "other" }))),
    events(run(...call("c"), ...call("c"))),
  ],
  [
    "TOOL-5",
    "an object as content",
    events(run(...call("c"), result("c", { content: { a: 1 } }))),
    events(run(...call("c"), result("c", { content: [{ type: "text", text: "{}" }] }))),
  ],
  [
    "TOOL-9",
    "a result for a frontend call, outside a replayed run",
    events(run(...call("c"), result("c")), frontend),
    events([...run(...call("c"), result("c")), ...second("r2")], frontend),
  ],
  [
    "TOOL-9",
    "an interrupt for a frontend call",
    events(ending(call("c"), interrupts({ id: "i", toolCallId: "c" })), frontend),
    events(
      ending([...call("c"), ...call("d", { toolCallName: "pay" })], interrupts({ id: "i", toolCallId: "d" })),
      frontend,
    ),
  ],
  [
    "TOOL-10",
    "no list",
    events(run(...call("c")), frontend),
    events(ending(call("c"), pending("c")), frontend),
  ],
  [
    "TOOL-11",
    "a list out of order",
    events(ending([...call("c"), ...call("d")], pending("d", "c"))),
    events(ending([...call("c"), ...call("d"), result("c")], pending("d"))),
  ],
  [
    "REAS-1",
    "a span ended twice",
    events(run(span("START", "a"), span("END", "a"), span("END", "a"))),
    events(run(span("START", "a"), span("END", "a"))),
  ],
  [
    "REAS-5",
    "a lost value",
    events(run(...sealed, snapshot({ id: "m", role: "assistant" }))),
    events(run(...sealed, snapshot({ id: "m", role: "assistant", encryptedValue: "x" }))),
  ],
  [
    "STATE-2",
    "a patch that does not apply",
    events(run(delta("/b")), { state: { a: 1 } }),
    events(run(delta("/a")), { state: { a: 1 } }),
  ],
  [
    "STATE-2",
    "a bad pointer",
    events(run(delta("a"))),
    events(run({ type: "STATE_SNAPSHOT", snapshot: { a: 1 } }, delta("/a"))),
  ],
  [
    "ACT-3",
    "another's tag",
    events(run(...subagent("s", activity(), activity({ replace: false, ...tag })))),
    events(run(...subagent("s", activity(tag), activity({ replace: false, ...tag })))),
  ],
  [
    "ACT-5",
    "no snapshot",
    events(run(activityDelta("/done", 1))),
    events(run(activity(), activityDelta("/done", 1))),
  ],
  [
    "ACT-5",
    "content that is no object",
    events(run(activity(), activityDelta("", []))),
    events(run(activity(), activityDelta("", {}))),
  ],
  [
    "SUB-1",
    "a tag on RUN_FINISHED",
    events(ending([], tag)),
    events(run(...subagent("s", custom("acme.a", tag)))),
  ],
  [
    "SUB-1",
    "a tag used again",
    events(run(...subagent("s"), ...text("m", tag))),
    events(run(...subagent("s", text("m", tag)[0]), { ...text("m")[2], ...tag })),
  ],
  [
    "SUB-3",
    "no announcement",
    events(run(...text("m", tag))),
    events(run(...subagent("s", ...text("m", tag)))),
  ],
  [
    "SUB-4",
    "a late announcement",
    events(run(...text("m", tag), ...subagent("s"))),
    events(run(...text("m"), ...subagent("s"))),
  ],
  [
    "SUB-5",
    "an id announced twice",
    events(run(...subagent("s"), ...subagent("s"))),
    events(run(...subagent("s"), ...subagent("u"))),
  ],
  ["SUB-6", "interruptIds on a success", events(subagentEnd("success")), events(subagentEnd("suspended"))],
  [
    "SUB-7",
    "another's content",
    events(run(...subagent("s", ...text("m").with(1, { ...text("m")[1], ...tag })))),
    events(run(...subagent("s", ...text("m", tag)))),
  ],
  [
    "SUB-8",
    "a call under another's message",
    events(run(...text("m"), ...subagent("s", ...call("c", { parentMessageId: "m", ...tag })))),
    events(run(...subagent("s", ...text("m", tag), ...call("c", { parentMessageId: "m", ...tag })))),
  ],
  ["PASS-3", "a plain name", events(run(custom("progress"))), events(run(custom("acme:progress")))],
  [
    "PASS-3",
    "RAW alone",
    events(run({ type: "RAW", event: 1 })),
    events(run({ type: "RAW", event: 1 }, ...text("m"))),
  ],
  [
    "META-1",
    "a list",
    events(ending([], { metadata: [] })),
    events(ending([], { metadata: { "acme.a": null } })),
  ],
  [
    "META-4",
    "a plain key",
    events(ending([], { metadata: { trace: 1 } })),
    events(ending([], { metadata: { acme: { trace: 1 } } })),
  ],
  [
    "META-4",
    "the reserved key",
    events(ending([], { metadata: { "ag-ui": {} } })),
    events(ending([], { metadata: { "acme-ui": {} } })),
  ],
  ["INT-1", "no interrupts", events(ending([], interrupts())), events(ending([], interrupts({ id: "i" })))],
  [
    "INT-1",
    "an id twice",
    events(ending([], interrupts({ id: "i" }, { id: "i" }))),
    events(ending([], interrupts({ id: "i" }, { id: "j" }))),
  ],
  ["INT-5", "a refused stray entry", url({ refuses: (input) => input.resume }), url({})],
  [
    "SSE-2",
    "another content type",
    file(curl(200, "text/plain", sse(run()))),
    file(curl(200, `${SSE}; charset=utf-8`, sse(run()))),
  ],
  ["SSE-2", "a sentinel", file(sse([...run(), "[DONE]"])), file(`${sse(run())}: [DONE]\n\n`)],
  [
    "SSE-5",
    "a stream under an error status",
    file(curl(500, SSE, sse([failed]))),
    file(curl(200, SSE, sse([failed]))),
  ],
  ["PB-3", "protobuf at q=0", url({ protobuf: (accept) => accept !== SSE }), url({ protobuf: byWeight })],
  [
    "PB-3",
    "a type with a parameter",
    url({ protobuf: byWeight, protobufType: `${PROTO}; charset=utf-8` }),
    file(curl(200, PROTO, binary(run()))),
  ],
  ["PB-3", "a refused Accept", url({ refuses: (_, accept) => accept !== SSE, status: 406 }), url({})],
  ["PB-4", "an empty frame", file(binary(run(new Uint8Array()))), file(binary(run()))],
];

describe.each(cases)("%s: %s", (rule, _, breaking, nearMiss) => {
  test("is found, and nothing else is", async () => {
    expect(rulesOf(await breaking())).toEqual([rule]);
  });

  test("has a near miss that is judged, and passes", async () => {
    const { findings, judged } = await nearMiss();
    expect(findings).toEqual([]);
    expect(judged).toContain(rule);
  });
});

test("the cases cover exactly the rules that the checker claims, and every other has a reason", async () => {
  const { judged, unjudged } = await checkEvents([]);
  const claimed = [...judged, ...unjudged.filter(({ observable }) => observable).map(({ rule }) => rule)];
  expect(new Set([...cases.map(([rule]) => rule), "PB-2"])).toEqual(new Set(claimed));
  expect(unjudged.filter(({ reason }) => reason === "")).toEqual([]);
});

test("PB-2: SSE in answer to a wildcard is a note, and fails nothing", async () => {
  const byName = await url({ protobuf: (accept) => accept.endsWith(PROTO) })();
  expect(byName).toMatchObject({ findings: [], notes: [{ message: expect.stringContaining("PB-2") }] });
  expect(await url({ protobuf: byWeight })()).toMatchObject({
    notes: [],
    judged: expect.arrayContaining(["PB-2"]),
  });
});

test("a rule is unjudged until the stream puts it to the test", async () => {
  const needs = { rule: "STEP-1", observable: true, reason: "It needs steps." };
  expect((await checkEvents(run())).unjudged).toContainEqual(needs);
  expect((await checkEvents(run(...step("a")))).unjudged).not.toContainEqual(needs);
});

test("levels are those of the rules", async () => {
  const { findings } = await checkEvents(run(custom("plain"), step("a")[0]));
  expect(findings.map(({ rule, level }) => `${rule} ${level}`)).toEqual(["PASS-3 SHOULD", "RUN-2 MUST"]);
});

test("an echoed input gives the tools and the state", async () => {
  const input = { threadId: "t", runId: "r", messages: [], state: { a: 1 }, ...frontend };
  const stream = [delta("/b"), ...call("c"), finished];
  expect(rulesOf(await checkEvents([started, ...stream]))).toEqual([]);
  expect(rulesOf(await checkEvents([{ ...started, input }, ...stream]))).toEqual(["STATE-2", "TOOL-10"]);
});

test("an activity can be held from an earlier turn", async () => {
  expect(rulesOf(await checkEvents(run(activityDelta("/done", 1)), { input: {} }))).toEqual(["ACT-5"]);
  expect(rulesOf(await checkEvents(run(activityDelta("/done", 1)), { input: history }))).toEqual([]);
});

test("the caller's events and input are left as they were", async () => {
  const input = { state: { a: 1 } };
  await checkEvents(run(delta("/a")), { input });
  expect(input.state).toEqual({ a: 1 });
  expect(Object.isFrozen(input.state)).toBe(false);
});

test("no version is a SHOULD, because it marks an older producer, and an echoed one is a MUST", async () => {
  const absent = await checkEvents([{ ...started, protocolVersion: undefined }, finished]);
  expect(absent.findings).toMatchObject([
    { rule: "VER-1", level: "SHOULD", message: expect.stringContaining("claims 1.0 must send it") },
  ]);
  expect((await url({ echoesVersion: true })()).findings).toMatchObject([{ rule: "VER-1", level: "MUST" }]);
});

test("a result for a call that neither the request nor the stream has is a note", async () => {
  const toolCalls = [{ id: "c", type: "function", function: { name: "search", arguments: "{}" } }];
  const notesWith = async (input) => (await checkEvents(run(result("c")), { input })).notes;
  expect(await notesWith({ messages: [{ id: "a", role: "assistant", toolCalls }] })).toEqual([]);
  expect(await notesWith({})).toMatchObject([{ message: expect.stringContaining("neither the request") }]);
  expect(await notesWith(undefined)).toMatchObject([{ message: expect.stringContaining("Give the input") }]);
});

test("a replay may answer, patch and list what came only in its snapshot", async () => {
  const toolCalls = ["c", "d"].map((id) => ({
    id,
    type: "function",
    function: { name: "f", arguments: "" },
  }));
  const held = snapshot(
    { id: "m", role: "assistant", toolCalls },
    { id: "a", role: "activity", activityType: "plan", content: { done: 0 } },
  );
  const stream = ending([held, result("c"), activityDelta("/done", 1), ...call("e")], pending("d", "e"));
  expect(await checkEvents(stream, { input: {} })).toMatchObject({ findings: [], notes: [] });
});

test("a note names the call whose id is used twice, also after a snapshot, or that has only a result", async () => {
  const said = async (...events) => (await checkEvents(run(...events))).notes.map(({ message }) => message);
  const first = [...call("c", { parentMessageId: "a" }), result("c")];
  const again = call("c", { parentMessageId: "b" });
  const toolCalls = [{ id: "c", type: "function", function: { name: "search", arguments: "{}" } }];
  const messages = [
    { id: "a", role: "assistant", toolCalls },
    { id: "of-c", role: "tool", toolCallId: "c", content: "ok" },
  ];
  const twice = [expect.stringMatching(/^Call "c" has the id of .* merges the two/)];
  expect(await said(...first)).toEqual([]);
  expect(await said(...first, ...again)).toEqual(twice);
  expect(await said(...first, { type: "MESSAGES_SNAPSHOT", messages }, ...again)).toEqual(twice);
  expect(await said(result("lost"))).toEqual([expect.stringContaining('Call "lost"')]);
});

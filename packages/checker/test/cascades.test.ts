import fc from "fast-check";
import { expect, test } from "vitest";
import { checkEvents, checkRecording } from "../src/index.js";
import {
  binary,
  call,
  failed,
  finished,
  result,
  rulesOf,
  run,
  sse,
  started,
  step,
  subagent,
  text,
} from "./streams.js";

const tag = { subagentRunId: "s" };
const input = { threadId: "t", runId: "r", state: {}, tools: [{ name: "pick", description: "" }] };
const patch = (op, path) => ({ type: "STATE_DELTA", delta: [{ op, path, value: {} }] });

/** A correct run in which nearly every event is needed by a later one. */
const good: any[] = [
  started,
  ...step(
    "plan",
    { type: "REASONING_START", messageId: "span" },
    { type: "REASONING_MESSAGE_START", messageId: "thought", role: "reasoning" },
    { type: "REASONING_MESSAGE_CONTENT", messageId: "thought", delta: "Hm" },
    { type: "REASONING_MESSAGE_END", messageId: "thought" },
    { type: "REASONING_END", messageId: "span" },
    ...text("m", { role: "assistant" }),
    ...call("c", { parentMessageId: "m" }),
    result("c"),
  ),
  { type: "STATE_SNAPSHOT", snapshot: { a: {} } },
  patch("add", "/a/b"),
  patch("add", "/a/b/c"),
  { type: "ACTIVITY_SNAPSHOT", messageId: "a", activityType: "plan", content: { x: 1 } },
  { type: "ACTIVITY_DELTA", messageId: "a", activityType: "plan", patch: [{ op: "remove", path: "/x" }] },
  ...subagent("s", ...text("n", tag)),
  { type: "TEXT_MESSAGE_CHUNK", messageId: "k", delta: "a" },
  { type: "TEXT_MESSAGE_CHUNK", delta: "b" },
  ...call("d", { toolCallName: "pick" }),
  { ...finished, outcome: { type: "success", pendingToolCallIds: ["d"] } },
];

const check = (frames) => checkRecording(typeof frames === "string" ? frames : sse(frames), { input });
const mapKeys = (value, change) =>
  JSON.parse(JSON.stringify(value), (_, node) =>
    node && typeof node === "object" && !Array.isArray(node)
      ? Object.fromEntries(
          Object.entries(node).map(([key, inner]) => [key.length > 1 ? change(key) : key, inner]),
        )
      : node,
  );
const snake = (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const pascal = (type) => type.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
const retype = (change) => good.map((event) => ({ ...event, type: change(event.type) }));
const at = (type) => good.findIndex((event) => event.type === type);

test("the run that these tests spoil is correct", async () => {
  expect((await check(good)).findings).toEqual([]);
});

test.each<[string, any, string, string]>([
  ["snake_case keys", mapKeys(good, snake), "PROC-10", '"thread_id" must be "threadId"'],
  [
    "PascalCase keys",
    mapKeys(good, (key) => key[0].toUpperCase() + key.slice(1)),
    "PROC-10",
    '"Type" must be "type"',
  ],
  ["PascalCase types", retype(pascal), "PROC-10", '"RunStarted" must be "RUN_STARTED"'],
  ["class names as types", retype((type) => `${pascal(type)}Event`), "PROC-10", "RUN_STARTED"],
  ["enum names as types", retype((type) => `EventType.${type}`), "PROC-10", "RUN_STARTED"],
  [
    "a near miss for the last type",
    retype((type) => type.replace("RUN_FINISHED", "RUN_COMPLETED")),
    "PROC-10",
    "RUN_FINISHED",
  ],
  ["a null on RUN_STARTED", good.with(0, { ...started, parentRunId: null }), "PROC-11", "parentRunId"],
  [
    "nulls everywhere",
    good.map((event) => ({ ...event, timestamp: null, rawEvent: null, metadata: null })),
    "PROC-11",
    "timestamp",
  ],
  [
    "id for messageId",
    good.map((event) =>
      /^TEXT_MESSAGE_(?!CHUNK)/.test(event.type)
        ? mapKeys(event, (key) => key.replace("messageId", "id"))
        : event,
    ),
    "PROC-10",
    '"id"',
  ],
  [
    "numbers as ids",
    good.map((event) => (event.toolCallId === "c" ? { ...event, toolCallId: 1 } : event)),
    "PROC-10",
    "toolCallId is 1",
  ],
  ["a new id on each event", run(text("a")[0], text("b")[1], text("c")[1], text("d")[2]), "TEXT-1", '"b"'],
  ["content before its START", run(text("m")[1], ...text("m")), "TEXT-1", "not open"],
  [
    "a step finished without its tag",
    run(...subagent("s", { ...step("a")[0], ...tag }, step("a")[1])),
    "STEP-1",
    '"a"',
  ],
  ["RUN_STARTED in second place", [good[1], good[0], ...good.slice(2)], "RUN-1", "opens with STEP_STARTED"],
  [
    "no end between two runs",
    [{ ...started, runId: "r0" }, ...subagent("s"), ...good],
    "RUN-1",
    "inside a run",
  ],
  ["many events after the end", [...run(), ...good.slice(1, -1)], "RUN-1", "after RUN_FINISHED"],
  [
    "a stray event between two runs",
    [{ ...started, runId: "r0" }, failed, step("a")[0], ...good],
    "RUN-1",
    "after RUN_ERROR",
  ],
  [
    "RUN_FINISHED inside a message",
    good.toSpliced(at("TEXT_MESSAGE_END"), 0, finished),
    "RUN-1",
    "after RUN_FINISHED",
  ],
  [
    "a run that goes on after RUN_ERROR",
    good.toSpliced(at("TEXT_MESSAGE_END"), 0, failed),
    "RUN-1",
    "after RUN_ERROR",
  ],
  [
    "a chunk inside an explicit message",
    run(text("m")[0], { ...text("m")[1], type: "TEXT_MESSAGE_CHUNK" }, text("m")[2]),
    "CHUNK-7",
    '"m"',
  ],
  ["a patch that later ones build on", good.with(at("STATE_DELTA"), patch("add", "/x/y")), "STATE-2", "/x/y"],
  ["Python's repr", sse(good).replaceAll('"', "'"), "SSE-2", "not JSON"],
  ["frames framed twice", sse(good).replaceAll("data: ", "data: data: "), "SSE-2", "second"],
  [
    "events encoded twice",
    good.map((event) => JSON.stringify(JSON.stringify(event))),
    "SSE-2",
    "JSON string",
  ],
  ["no blank lines", sse(good).replaceAll("\n\n", "\n"), "SSE-2", "several events"],
  [
    "types only in the event field",
    good.map(({ type, ...rest }) => `event: ${type}\n${sse([rest])}`).join(""),
    "PROC-10",
    'has no "type"',
  ],
  ["an error object as the last frame", [...good.slice(0, 9), { error: "boom" }], "PROC-10", 'has no "type"'],
  [
    "a retired part",
    run({
      type: "MESSAGES_SNAPSHOT",
      messages: [
        { id: "u", role: "user", content: [{ type: "binary", mimeType: "image/png", data: "AA==" }] },
      ],
    }),
    "PROC-10",
    "binary",
  ],
  [
    "retired events",
    run(
      { type: "THINKING_START", title: "x" },
      { type: "THINKING_TEXT_MESSAGE_START" },
      { type: "THINKING_TEXT_MESSAGE_END" },
      { type: "THINKING_END" },
    ),
    "PROC-10",
    "retired",
  ],
  [
    "nesting that clients refuse",
    run(`{"type":"STATE_SNAPSHOT","snapshot":${"[".repeat(20_000)}${"]".repeat(20_000)}}`),
    "PROC-10",
    "depth",
  ],
])("one finding for %s", async (_, frames, rule, words) => {
  const { findings } = await check(frames);
  expect(findings).toMatchObject([{ rule, message: expect.stringContaining(words) }]);
});

/** The indexes at which a change draws some other number of findings than `expected` allows. */
async function outliers(change, expected = [1]) {
  const found: string[] = [];
  for (const [index, event] of good.entries())
    for (const frames of change(event, index)) {
      const checked = await check(frames);
      if (!expected.includes(checked.findings.length))
        found.push(`${index} ${event.type}: ${checked.findings.map(({ message }) => message).join(" | ")}`);
    }
  return found;
}

test("any one opener or closer that is missing gives one finding", async () => {
  expect(
    await outliers((event, index) =>
      /_(START|STARTED|END|FINISHED)$/.test(event.type) ? [good.toSpliced(index, 1)] : [],
    ),
  ).toEqual([]);
});

test("any one event that is sent twice gives at most one finding", async () => {
  expect(await outliers((event, index) => [good.toSpliced(index, 0, event)], [0, 1])).toEqual([]);
});

test("any one field of the wrong type gives one finding", async () => {
  const spoil = (event, index) =>
    Object.keys(event)
      .filter((key) => key !== "snapshot")
      .map((key) => good.with(index, { ...event, [key]: true }));
  expect(await outliers(spoil)).toEqual([]);
});

test("any one field that is missing or null draws no finding that follows from another", async () => {
  const spoil = (event, index) =>
    Object.keys(event).flatMap((key) =>
      [undefined, null].map((value) => good.with(index, { ...event, [key]: value })),
    );
  // In these three, taking the null out leaves the second finding standing, so both must be told.
  expect(await outliers(spoil, [0, 1])).toEqual([
    expect.stringMatching(/null .* protocolVersion\. \| RUN_STARTED has no protocolVersion/),
    expect.stringMatching(/null .* messageId\. \| TEXT_MESSAGE_CHUNK opens a stream/),
    expect.stringMatching(/null .* outcome\. \| .* no pendingToolCallIds/),
  ]);
});

test("any one frame that is not JSON gives one finding", async () => {
  expect(
    await outliers((event, index) => [
      good.with(index, `${JSON.stringify(event)},`),
      good.with(index, JSON.stringify(event).slice(0, -1)),
    ]),
  ).toEqual([]);
});

test("any one protobuf frame that does not decode gives one finding", async () => {
  for (const index of good.keys())
    expect(
      rulesOf(await checkRecording(binary(good.with(index, Uint8Array.of(0xff))), { input })),
      `frame ${index}`,
    ).toEqual(["PB-4"]);
});

test.each([
  ["SSE", Buffer.from(sse(good)), 3],
  ["JSON Lines", Buffer.from(good.map((event) => JSON.stringify(event)).join("\n")), 1],
  ["a JSON array", Buffer.from(JSON.stringify(good, null, 1)), 3],
  ["protobuf", binary(good), 1],
])("%s cut anywhere gives one finding", async (_, bytes, spare) => {
  for (let length = bytes.length - spare; length > 5; length -= 13)
    expect(
      (await checkRecording(bytes.subarray(0, length), { input })).findings,
      `at ${length}`,
    ).toMatchObject([{ rule: "RUN-7", consumerRule: "RUN-10" }]);
});

test.each([
  ["an unknown key", (id) => text(id, { model: "x" }), "PROC-10"],
  ["no START", (id) => text(id).slice(1), "TEXT-1"],
  ["no END", (id) => text(id).slice(0, 1), "RUN-2"],
])("%s on 10,000 messages gives one finding, with its count", async (_, make, rule) => {
  const { findings } = await checkEvents([
    started,
    ...Array.from({ length: 10_000 }, (_, id) => make(`m${id}`)).flat(),
    finished,
  ]);
  expect(findings).toMatchObject([{ rule, count: 10_000 }]);
  expect(findings[0]!.repeats.length).toBeLessThanOrEqual(40);
});

test("a stream that makes up a new defect on each event gives a bounded list", async () => {
  const { findings } = await checkEvents(
    run(...Array.from({ length: 1000 }, (_, index) => ({ type: `MINE_${index}` }))),
  );
  expect(findings).toHaveLength(201);
  expect(findings.reduce((sum, { count }) => sum + count, 0)).toBe(1000);
});

test("separate defects are all found, each at its place", async () => {
  const { findings } = await check([
    { ...started, parentRunId: null },
    step("open")[0],
    ...mapKeys(text("m"), snake),
    { type: "MINE" },
    "keep-alive",
    ...call("c").slice(1),
    finished,
    ...text("late"),
  ]);
  expect(findings.map(({ rule, eventIndex, line }) => [rule, eventIndex, line])).toEqual([
    ["PROC-11", 0, 1],
    ["PROC-10", 2, 5],
    ["PROC-10", 5, 11],
    ["SSE-2", 6, 13],
    ["TEXT-1", 7, 15],
    ["RUN-2", 9, 19],
    ["RUN-1", 10, 21],
  ]);
  expect(findings[1]).toMatchObject({
    path: "/message_id",
    excerpt: '{"type":"TEXT_MESSAGE_START","message_id":"m"}',
    fix: expect.stringContaining("by_alias"),
  });
});

test("the excerpt of a long event shows the key at fault", async () => {
  const { findings } = await check(
    run({ type: "CUSTOM", name: "acme.a", value: "x".repeat(5000), timestamp: "now" }),
  );
  expect(findings[0]!.excerpt).toMatch(/^\{"type":"CUSTOM".{0,60}…"timestamp":"now"\}$/);
});

test("no mixture of events and junk makes the checker throw", async () => {
  const spoiled = fc
    .tuple(fc.constantFrom(...good), fc.nat(), fc.jsonValue({ maxDepth: 2 }))
    .map(([event, pick, value]) => {
      const keys = [...Object.keys(event), "subagentRunId", "metadata", "input", "usage", "__proto__"];
      return { ...event, [keys[pick % keys.length]!]: value };
    });
  const frames = fc.array(
    fc.oneof(fc.constantFrom(...good), spoiled, fc.json({ maxDepth: 2 }), fc.string()),
    { minLength: 1, maxLength: 25, size: "max" },
  );
  const holds = fc.asyncProperty(frames, async (list) => {
    for (const { message, fix } of (await check(list)).findings) expect([message, fix]).not.toContain("");
  });
  await fc.assert(holds, { seed: 7, numRuns: 200 });
});

test.each([
  ["a message that lacks its START, and later its END", run(...text("m").slice(1), text("m")[0])],
  ["a step and a message with one name", run(step("1")[1], text("1")[0])],
])("%s are two defects", async (_, stream) => {
  expect(rulesOf(await check(stream))).toEqual([expect.stringMatching(/^(TEXT|STEP)-1$/), "RUN-2"]);
});

test("a second run that lacks its RUN_STARTED is one defect, whatever its id", async () => {
  expect(rulesOf(await check([...run(), ...text("m"), { ...finished, runId: "next" }]))).toEqual(["RUN-1"]);
});

test.each([
  ["line feeds escaped twice", sse(good).replaceAll("\n", "\\n"), /backslash/],
  ["an envelope", sse(good.map((data) => ({ event: data.type, data }))), /wrapped .* "data"/],
  ["an envelope of text", sse(good.map((data) => ({ data: JSON.stringify(data) }))), /wrapped/],
  ["one event with no prefix", sse(good).replace(/data: (?=.{9}TOOL_CALL_START)/, ""), /does not begin/],
  ["one indented event", sse(good).replace(/(?=data: .{9}TOOL_CALL_END)/, "  "), /does not begin/],
])("%s: one finding, which names the cause, however the bytes are cut", async (_, body, message) => {
  for (const source of [body, [...Buffer.from(body)].map((byte) => Uint8Array.of(byte))])
    expect((await checkRecording(source, { input })).findings).toMatchObject([
      { message: expect.stringMatching(message) },
    ]);
});

test("arguments after a call's END are told as late, and not as lacking a START", async () => {
  const [start, args, end] = call("c");
  const { findings } = await check(run(start, end, args));
  expect(findings).toMatchObject([
    { rule: "TEXT-1", fix: "End a tool call only after its last TOOL_CALL_ARGS." },
  ]);
});

test("arguments that come thousands of calls after the END are still one finding", async () => {
  const [start, args, end] = call("c");
  const between = Array.from({ length: 3000 }, (_, index) => call(`c${index}`)).flat();
  const { findings } = await check(run(start, end, ...between, args));
  expect(findings).toMatchObject([{ rule: "TEXT-1", fix: expect.stringContaining("after TOOL_CALL_END") }]);
});

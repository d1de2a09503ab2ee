import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { copyRepository, root } from "./copy.js";

const copy = copyRepository();
afterAll(copy.remove);

async function load(folder: string) {
  const files = [
    "protocol/src/index.ts",
    "protocol/src/protobuf.ts",
    "core/src/stream/screen.ts",
    "core/src/stream/index.ts",
    "core/src/fold/index.ts",
  ];
  const modules = await Promise.all(files.map((file) => import(join(folder, "packages", file))));
  return Object.assign({}, ...modules);
}

let before: any;
let after: any;

beforeAll(async () => {
  before = await load(root);
  const count = Object.keys(before.EventType).length;
  copy.append(`SAMPLE_TAKEN = ${count};`, "enum EventType {");
  copy.append(`SampleTakenEvent sample_taken = ${count + 1};`, "oneof event {");
  copy.append("optional string sample_language = 100;", "message TextMessageStartEvent {");
  const fields = {
    "optional string sample_language = 100;": ["TextMessageChunkEvent"],
    "repeated string sample_tags = 101;": ["TextMessageChunkEvent", "TextMessageStartEvent"],
    "optional bool sample_final = 102;": ["TextMessageChunkEvent", "TextMessageContentEvent"],
    "optional string sample_reason = 103;": ["TextMessageChunkEvent", "TextMessageEndEvent"],
    "optional string sample_kind = 104;": ["ReasoningEncryptedValueEvent", "ActivitySnapshotEvent"],
  };
  for (const [field, events] of Object.entries(fields)) {
    for (const event of events) copy.append(field, `message ${event} {`);
    const onMessage = field.includes("language")
      ? field.replace(";", ' [(json).optional_in = "assistant"];')
      : field;
    copy.append(onMessage, "google.protobuf.Struct activity_content", "messages.proto");
  }
  for (const event of ["ToolCallChunkEvent", "ToolCallStartEvent", "ToolCallResultEvent"]) {
    copy.append("optional string sample_kind = 104;", `message ${event} {`);
  }
  copy.append("optional string sample_kind = 104;", "  Function function = 3", "messages.proto");
  copy.append('}, {when: "sample", name: "SampleMessage"', '{when: "reasoning"', "messages.proto");
  copy.replace(/one_of: \["developer"/g, '$&, "sample"');
  copy.append("optional string name = 105;", "message ToolCallResultEvent {");
  // Each shares its key with a released field: of other roles, or of the event around the outcome.
  for (const field of [
    'optional string sample_name = 105 [(json) = {key: "name", optional_in: "tool"}];',
    'optional bool sample_named = 106 [(json) = {key: "name", optional_in: "reasoning"}];',
  ]) {
    copy.append(field, "google.protobuf.Struct activity_content", "messages.proto");
  }
  copy.append(
    'optional string sample_result = 100 [(json) = {key: "result", in_group: "outcome", optional_in: "cancelled"}];',
    "repeated string pending_tool_call_ids",
  );
  copy.append(`
    // A sample was taken.
    message SampleTakenEvent {
      BaseEvent base_event = 1;
      string sample_id = 2;
      optional double ratio = 3;
      optional int32 offset = 4;
      uint64 size = 5;
      repeated uint32 marks = 6;
      optional SampleGrade grade = 7;
      google.protobuf.Struct detail = 8;
      repeated Context notes = 9;
      bool sealed = 10;
      repeated google.protobuf.Value readings = 11;
    }
    enum SampleGrade { POOR = 0; GOOD = 1; }`);
  expect(copy.buf("generate")).toBeUndefined();
  after = await load(copy.folder);
});

const least = { type: "SAMPLE_TAKEN", sampleId: "", size: 0, sealed: false };
const full = {
  type: "SAMPLE_TAKEN",
  timestamp: 1,
  sampleId: "s",
  ratio: 0.5,
  offset: -3,
  size: 2 ** 40,
  marks: [0, 300],
  grade: "POOR",
  detail: { a: null },
  notes: [{ description: "d", value: "v" }],
  sealed: true,
  readings: [null, { a: 1 }],
};
const start = { type: "TEXT_MESSAGE_START", messageId: "m" };
const withField = { ...start, sampleLanguage: "cy" };

function enforce(protocol: any, event: unknown) {
  const codes: string[] = [];
  const note = (code: string) => codes.push(code);
  return { event: protocol.enforceEvent(event, { fatal: note, warning: note, notice: note }), codes };
}

const withNames = {
  type: "MESSAGES_SNAPSHOT",
  messages: [
    { id: "u", role: "user", content: "", name: "Ann" },
    { id: "o", role: "tool", toolCallId: "c", content: "", name: "find" },
    { id: "r", role: "reasoning", content: "", name: true },
  ],
};
const withResults = {
  type: "RUN_FINISHED",
  threadId: "t",
  runId: "r",
  result: { a: 1 },
  outcome: { type: "cancelled", result: "b" },
};

test.each([least, full, withField, withNames, withResults])(
  "%j round-trips through JSON and protobuf",
  (event) => {
    const parsed = JSON.parse(JSON.stringify(event));
    expect([before.isCleanEvent(parsed), after.isCleanEvent(parsed)]).toEqual([false, true]);
    expect(after.EventSchema.parse(parsed)).toStrictEqual(event);
    expect(enforce(after, { ...parsed, stray: 1 })).toEqual({ event, codes: ["unknown-property"] });
    expect(after.decodeEvent(after.encodeEvent(event))).toStrictEqual(event);
  },
);

/** The messages that a protocol's stages make of these events. */
function fold(protocol: any, ...events: object[]) {
  const refuse = (_code: string, _rule: string, message: string) => expect.unreachable(message);
  const report = { fatal: refuse, warning: refuse, notice: refuse };
  const fold = new protocol.Fold(report, { depth: 64, stateSize: 1e6, open: 100 });
  const expand = protocol.createExpander((event: unknown) => fold.apply(event), report);
  for (const event of [...events, { type: "RUN_ERROR", message: "" }]) expand(event);
  return fold.messages;
}

test("a chunk's field reaches the message through START, content or END", () => {
  const chunk = (fields: object) => ({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", ...fields });
  const first = chunk({ delta: "Hi", sampleLanguage: "cy", sampleTags: ["a"], sampleFinal: false });
  const chunks = [first, chunk({ sampleTags: ["a"], sampleReason: "stop" }), chunk({ sampleFinal: true })];
  const plain = { id: "m", role: "assistant", content: "Hi" };
  expect(fold(before, ...chunks)).toStrictEqual([plain]);
  expect(fold(after, ...chunks)).toStrictEqual([
    { ...plain, sampleLanguage: "cy", sampleTags: ["a"], sampleFinal: true, sampleReason: "stop" },
  ]);
  expect(() => fold(after, first, chunk({ sampleTags: ["b"] }))).toThrow("changes the sampleTags");
});

test("a field reaches a message of a new role", () => {
  const events = [{ ...start, role: "sample", sampleTags: ["a"] }];
  expect(fold(after, ...events)).toMatchObject([{ role: "sample", sampleTags: ["a"] }]);
});

test("a field reaches a call from its chunk, and a tool message from its result", () => {
  const call = { type: "TOOL_CALL_CHUNK", toolCallId: "c", toolCallName: "find", sampleKind: "asked" };
  const result = {
    type: "TOOL_CALL_RESULT",
    messageId: "o",
    toolCallId: "c",
    content: "",
    sampleKind: "told",
    name: "find",
  };
  expect(fold(after, call, result)).toMatchObject([
    { toolCalls: [{ sampleKind: "asked" }] },
    { sampleKind: "told", name: "find" },
  ]);
});

test("a field reaches a message that a call has made, and no role that lacks it", () => {
  const call = { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: "find", parentMessageId: "m" };
  const user = { ...withField, messageId: "u", role: "user" };
  expect(fold(after, call, withField, user).map(({ sampleLanguage }) => sampleLanguage)).toEqual([
    "cy",
    undefined,
  ]);
});

test.each([
  { type: "REASONING_ENCRYPTED_VALUE", subtype: "message", entityId: "m", encryptedValue: "e" },
  { type: "ACTIVITY_SNAPSHOT", messageId: "a", activityType: "plan", content: {} },
])("a $type takes the place of the one before, fields and all", (event) => {
  const events = [start, { ...event, sampleKind: "k" }];
  expect(fold(after, ...events).at(-1)).toHaveProperty("sampleKind", "k");
  expect(fold(after, ...events, event).at(-1)).not.toHaveProperty("sampleKind");
});

test("the additions are validated", () => {
  const wrong = { ...start, sampleLanguage: 1 };
  expect([before, after].map(({ EventSchema }) => EventSchema.safeParse(wrong).success)).toEqual([
    true,
    false,
  ]);
  for (const change of [{ sampleId: undefined }, { size: -1 }, { grade: "FAIR" }, { ratio: "1" }]) {
    expect(after.EventSchema.safeParse({ ...full, ...change }).success).toBe(false);
    expect(after.isCleanEvent({ ...full, ...change })).toBe(false);
  }
});

test.each([{ offset: 2 ** 31 }, { size: -1 }, { marks: [2 ** 32] }])(
  "%j is refused by the encoder, as its field cannot hold it",
  (change) => {
    expect(() => after.encodeEvent({ ...full, ...change })).toThrow("is out of range");
  },
);

test("today's reader skips the new event and ignores the new field", () => {
  expect(() => before.decodeEvent(after.encodeEvent(full))).toThrow(
    expect.objectContaining({ code: "unknown-event" }),
  );
  expect(before.decodeEvent(after.encodeEvent(withField))).toStrictEqual(start);
});

test("a packed list from another encoder is read", async () => {
  const { create, toBinary } = await import("@bufbuild/protobuf");
  const stock = await import(join(copy.folder, "packages/protocol/src/pb/gen/ag_ui/events_pb.ts"));
  const value = { baseEvent: { type: stock.EventType.SAMPLE_TAKEN }, marks: [1, 300] };
  const bytes = toBinary(
    stock.EventSchema,
    create(stock.EventSchema, { event: { case: "sampleTaken", value } }),
  );
  expect(after.decodeEvent(bytes)).toStrictEqual({ ...least, marks: [1, 300] });
});

test("the additions are typed, and are in the JSON Schema with their comment", () => {
  const source = join(copy.folder, "packages/protocol/src");
  const use = `
    import { type Event, EventType } from "./index.js";
    export * from "./protobuf.js";
    export * from "./gen/shapes.js";
    export const events: Event[] = ${JSON.stringify([least, full, withField])};
    export const type: EventType.SAMPLE_TAKEN = EventType.SAMPLE_TAKEN;
    // @ts-expect-error
    export const incomplete: Event = { type };`;
  writeFileSync(join(source, "use.ts"), use);
  const config = { extends: "./tsconfig.base.json", files: ["packages/protocol/src/use.ts"] };
  writeFileSync(join(copy.folder, "tsconfig.json"), JSON.stringify(config));
  expect(copy.node("node_modules/typescript/bin/tsc", "--noEmit")).toBeUndefined();

  expect(
    JSON.parse(readFileSync(join(source, "gen/schema.json"), "utf8")).$defs.SampleTakenEvent,
  ).toMatchObject({
    description: "A sample was taken.",
    required: ["type", "sampleId", "size", "sealed"],
  });
});

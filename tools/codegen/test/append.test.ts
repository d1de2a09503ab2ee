import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { copyRepository, root } from "./copy.js";

const copy = copyRepository();
afterAll(copy.remove);

async function load(folder: string) {
  const files = ["index.ts", "protobuf.ts", "stream/screen.ts", "stream/index.ts"];
  const modules = await Promise.all(files.map((file) => import(join(folder, "packages/protocol/src", file))));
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

test.each([least, full, withField])("%j round-trips through JSON and protobuf", (event) => {
  const parsed = JSON.parse(JSON.stringify(event));
  expect([before.isCleanEvent(parsed), after.isCleanEvent(parsed)]).toEqual([false, true]);
  expect(after.EventSchema.parse(parsed)).toStrictEqual(event);
  expect(enforce(after, { ...parsed, stray: 1 })).toEqual({ event, codes: ["unknown-property"] });
  expect(after.decodeEvent(after.encodeEvent(event))).toStrictEqual(event);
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
    export * from "./stream/screen.js";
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

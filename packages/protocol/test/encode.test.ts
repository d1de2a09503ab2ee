import { describe, expect, test } from "vitest";
import { decodeEvent, encodeEvent } from "../src/protobuf.js";
import { failure, tag, varint } from "./bytes.js";

const roundTrip = (event: any, options?: any): any => decodeEvent(encodeEvent(event, options), options);
const finished = { type: "RUN_FINISHED", threadId: "t", runId: "r" };
const history = (...messages: any[]) => ({ type: "MESSAGES_SNAPSHOT", messages });
const user = (content: any) => history({ id: "m", role: "user", content });
const state = (snapshot: any) => ({ type: "STATE_SNAPSHOT", snapshot });

test.each<[any, string]>([
  [{ type: "TEXT_MESSAGE_START", messageId: "m" }, "0a050a0012016d"],
  [
    { type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "hi", timestamp: 0 },
    "120d0a040801100012016d1a026869",
  ],
  [state(null), "3a080a02080612020800"],
  [{ type: "STATE_DELTA", delta: [{ op: "add", path: "", value: null }] }, "420a0a020807120422020800"],
  [finished, "6a0a0a02080c1201741a0172"],
])("the test vector %j", (event, hex) => {
  expect(Buffer.from(encodeEvent(event)).toString("hex")).toBe(hex);
  expect(decodeEvent(Buffer.from(hex, "hex"))).toStrictEqual(event);
});

describe("what survives", () => {
  test.each([
    ["a leading U+FEFF", { type: "CUSTOM", name: "\ufeff", value: { "\ufeffa": "\ufeff".repeat(20) } }],
    ["empty optional scalars", { type: "TEXT_MESSAGE_CHUNK", messageId: "", delta: "", timestamp: 0 }],
    [
      "a stray from and value",
      { type: "STATE_DELTA", delta: [{ op: "remove", path: "", from: "", value: null }] },
    ],
    ["an unknown role", history({ id: "m", role: "bot", content: "x" })],
    ["an unknown outcome", { ...finished, outcome: { type: "paused" } }],
    ["a string outside its set", { type: "TEXT_MESSAGE_START", messageId: "m", role: "bot" }],
    [
      "the safe integers' ends",
      { ...finished, timestamp: 1 - 2 ** 53, usage: [{ totalTokens: 2 ** 53 - 1 }] },
    ],
  ])("%s", (_, event) => {
    expect(roundTrip(event)).toStrictEqual(event);
  });

  test("__proto__ is data", () => {
    const data = '{"__proto__":{"polluted":true},"constructor":{"prototype":{"__proto__":null}}}';
    const { snapshot, metadata } = roundTrip({ ...state(JSON.parse(data)), metadata: JSON.parse(data) });
    for (const value of [snapshot, metadata]) {
      expect(JSON.stringify(value)).toBe(data);
      expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
    }
  });

  test("free data is what JSON.stringify makes of it", () => {
    const odd = [
      new Date(0),
      Number.NaN,
      -1 / 0,
      undefined,
      () => 1,
      Symbol(),
      { toJSON: (key: string) => key },
    ];
    const event = state({ ...odd, list: odd, holes: new Array(2) });
    expect(roundTrip(event)).toStrictEqual(JSON.parse(JSON.stringify(event)));
  });
});

describe("what is lost", () => {
  test("optional nulls, unknown keys and empty optional lists", () => {
    const event = { ...finished, result: null, outcome: null, metadata: null, extra: 1, usage: [] };
    expect(roundTrip(event)).toStrictEqual(finished);
  });

  test("a lone surrogate", () => {
    expect(roundTrip(state("a\ud83d")).snapshot).toBe("a\ufffd");
  });

  test("a part of unknown kind, which is reported", () => {
    const text = { type: "text", text: "kept" };
    const parts = [{ type: "smell" }, text, { type: "image", source: { type: "ipfs" } }, { type: "binary" }];
    const dropped: string[] = [];
    const bytes = encodeEvent(user(parts) as any, { onDropped: (path) => dropped.push(path) });
    expect(decodeEvent(bytes)).toStrictEqual(user([text]));
    expect(dropped).toEqual([0, 2, 3].map((i) => `/messages/0/content/${i}`));
  });

  test.each([
    [{ data: "D", url: "U", filename: "F" }, { type: "data", value: "D" }, { filename: "F" }],
    [{ url: "U", id: "I" }, { type: "url", value: "U" }, { id: "I" }],
    [{ id: "I" }, { type: "url", value: "I" }, { id: "I" }],
  ])("the retired binary part %j goes as a document", (part, source, metadata) => {
    const mimeType = "image/png";
    expect(roundTrip(user([{ type: "binary", mimeType, ...part }]))).toStrictEqual(
      user([
        { type: "document", source: { ...source, mimeType }, metadata: { legacyBinary: true, ...metadata } },
      ]),
    );
  });
});

test.each([
  [null, "expected an object"],
  [{ type: "THINKING_START" }, 'no Event with the type "THINKING_START"'],
  [{ type: "constructor" }, 'no Event with the type "constructor"'],
  [{ type: "TEXT_MESSAGE_END" }, "/messageId: it is required"],
  [{ type: "TEXT_MESSAGE_END", messageId: 0 }, "/messageId: expected a string, not 0"],
  [{ ...finished, timestamp: 1.5 }, "/timestamp: expected a safe integer, not 1.5"],
  [{ ...finished, timestamp: 2 ** 53 }, "/timestamp: expected a safe integer"],
  [{ ...finished, metadata: [] }, "/metadata: expected an object, not an array"],
  [{ ...finished, usage: {} }, "/usage: expected an array"],
  [{ ...finished, outcome: "success" }, "/outcome: expected an object with a type"],
  [{ ...finished, outcome: { type: "" } }, "/outcome: expected an object with a type"],
  [{ ...finished, outcome: { type: "interrupt" } }, "/outcome/interrupts: it is required"],
  [{ ...finished, result: 1n }, "/result: JSON has no bigint"],
  [{ type: "STATE_DELTA" }, "/delta: it is required"],
  [{ type: "STATE_DELTA", delta: [{ op: "merge", path: "" }] }, "/delta/0/op: expected one of add"],
  [user(undefined), "/messages/0/content: it is required"],
  [user({}), "/messages/0/content: it cannot be an object"],
  [user(7), "/messages/0/content: it cannot be 7"],
  [user([{}]), "/messages/0/content/0: binary has no ContentPart"],
  [state({ toJSON: () => JSON.parse("{") }), "JSON"],
])("refused: %o", (event, cause) => {
  const error = failure(() => encodeEvent(event as any));
  expect(error.code).toBe("invalid-event");
  expect(error.message).toContain(cause);
});

test("maxEntries counts the elements of every list but those in free JSON", () => {
  const event: any = { ...user([{ type: "text", text: "" }]), metadata: { free: [1, 2, 3] } };
  expect(roundTrip(event, { maxEntries: 2 })).toStrictEqual(event);
  expect(failure(() => encodeEvent(event, { maxEntries: 1 }))).toMatchObject({
    code: "limit",
    limit: "entries",
  });
  expect(failure(() => decodeEvent(encodeEvent(event), { maxEntries: 1 }))).toMatchObject({
    code: "limit",
    limit: "entries",
  });
});

describe("depth", () => {
  const nest = (levels: number) => JSON.parse("[".repeat(levels) + "]".repeat(levels));

  /** Length-delimited fields, each inside the one before. Built from the inside, in linear time. */
  function nestedFields(numbers: number[], head: number[]) {
    const backwards: number[] = [];
    for (let i = numbers.length - 1; i >= 0; i--) {
      if (i === 0) backwards.push(...head.toReversed());
      backwards.push(...varint(backwards.length).reverse(), numbers[i]! * 8 + 2);
    }
    return Uint8Array.from(backwards).reverse();
  }

  const repeat = (numbers: number[]) => Array.from({ length: 100_000 }, () => numbers).flat();

  test.each([
    ["state", state(nest(9)), 10],
    ["metadata", { ...finished, metadata: { a: nest(8) } }, 10],
    ["a patch", { type: "STATE_DELTA", delta: [{ op: "add", path: "", value: nest(7) }] }, 10],
    ["a source", user([{ type: "image", source: { type: "url", value: "" } }]), 6],
    ["an outcome", { ...finished, outcome: { type: "cancelled" } }, 2],
    ["its list", { ...finished, outcome: { type: "success", pendingToolCallIds: ["c"] } }, 3],
    [
      "an interrupt",
      { ...finished, outcome: { type: "interrupt", interrupts: [{ id: "", reason: "" }] } },
      4,
    ],
  ])("maxDepth counts the JSON levels of %s", (_, event: any, levels) => {
    expect(roundTrip(event, { maxDepth: levels })).toStrictEqual(event);
    const tight = { maxDepth: levels - 1 };
    expect(failure(() => encodeEvent(event, tight))).toMatchObject({ code: "limit", limit: "depth" });
    expect(failure(() => decodeEvent(encodeEvent(event), tight))).toMatchObject({
      code: "limit",
      limit: "depth",
    });
  });

  test("the default is 512", () => {
    expect(JSON.stringify(roundTrip(state(nest(511))))).toBe(JSON.stringify(state(nest(511))));
    expect(failure(() => roundTrip(state(nest(512)))).message).toContain("more than 512 levels");
  });

  test.each([
    ["lists in state", () => nestedFields([7, 2, ...repeat([6, 1])], [0x0a, 2, 8, 6])],
    ["objects in metadata", () => nestedFields([1, 1, 4, ...repeat([1, 2, 5])], [])],
    ["lists in a patch", () => nestedFields([8, 2, 4, ...repeat([6, 1])], [0x0a, 2, 8, 7])],
    ["groups", () => Uint8Array.from(repeat(tag(900, 3)))],
  ])("100,000 levels of %s are refused, whatever maxDepth allows", (_, make) => {
    const bytes = make();
    expect(failure(() => decodeEvent(bytes)).code).toBe("limit");
    expect(failure(() => decodeEvent(bytes, { maxDepth: Number.POSITIVE_INFINITY })).code).toBe("limit");
  });

  test("a cycle is refused, whatever maxDepth allows", () => {
    const event: any = state({});
    event.snapshot.self = event;
    expect(failure(() => encodeEvent(event)).code).toBe("limit");
    expect(failure(() => encodeEvent(event, { maxDepth: Number.POSITIVE_INFINITY })).code).toBe("limit");
  });
});

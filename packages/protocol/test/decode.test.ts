import { describe, expect, test } from "vitest";
import { decodeEvent } from "../src/protobuf.js";
import { base, failure, frame, int, len, tag } from "./bytes.js";

const decode = (...pieces: any[]): any => decodeEvent(frame(...pieces));
const content = (...fields: any[]) => len(2, base(1), fields);
const snapshot = (...fields: any[]) => len(7, base(6), fields);
const message = (role: string, ...fields: any[]) =>
  len(9, base(8), len(2, len(1, "m"), len(2, role), fields));
const finished = (...fields: any[]) => len(13, base(12), fields);
const entry = (key: string, ...value: any[]) => len(1, len(1, key), len(2, value));
const TRUE = int(4, 1);
const UNKNOWN = [int(90, 1), len(91, 0xff), tag(92, 3), int(1, 1), tag(92, 4), tag(93, 5), 1, 2, 3, 4];

describe("the envelope", () => {
  test("unknown fields are ignored at every level", () => {
    const value = len(2, UNKNOWN, len(5, UNKNOWN, len(1, UNKNOWN, len(1, "a"), len(2, len(6, UNKNOWN)))));
    expect(decode(UNKNOWN, len(7, base(6, UNKNOWN), UNKNOWN, value), UNKNOWN)).toStrictEqual({
      type: "STATE_SNAPSHOT",
      snapshot: { a: [] },
    });
  });

  test("a repeated arm or message field merges, and a repeated scalar replaces", () => {
    const first = len(2, base(1, int(2, 5), len(4, entry("a", TRUE))), len(2, "m"), len(3, "old"));
    const second = len(2, len(1, len(4, entry("b", TRUE))), len(3, "new"));
    expect(decode(first, second)).toStrictEqual({
      type: "TEXT_MESSAGE_CONTENT",
      timestamp: 5,
      metadata: { a: true, b: true },
      messageId: "m",
      delta: "new",
    });
  });

  test("repeated Values merge if they are of one kind, and otherwise the last wins", () => {
    const list = len(2, len(6, len(1, TRUE)));
    expect(decode(snapshot(list, list)).snapshot).toEqual([true, true]);
    expect(decode(snapshot(list, len(2, len(5)))).snapshot).toEqual({});
  });

  test.each([
    ["a well-formed payload", [len(900, base(899), len(2, 0xff))]],
    ["an empty payload", [len(900)]],
    ["scalars beside it", [int(901, 1), len(900)]],
  ])("an unknown arm with %s is an unknown event", (_, pieces) => {
    const error = failure(() => decode(pieces));
    expect(error.code).toBe("unknown-event");
    expect(error.message).toContain("field 900");
  });

  test.each([
    ["no bytes", [], "holds no event"],
    ["only unknown scalars", [int(900, 1)], "holds no event"],
    ["an unknown arm with a malformed payload", [len(900, 0x0a, 5)], "longer than the frame"],
    ["a malformed unknown arm after a good one", [len(900), len(901, 0)], "illegal tag"],
    ["a known arm with the wrong wire type", [content(), int(1, 1)], "not a message"],
    ["two arms", [content(), len(3, base(2))], "both TEXT_MESSAGE_CONTENT and TEXT_MESSAGE_END"],
    ["two arms of a part", [message("user", len(8, len(1), len(2)))], "content/0: it is both text and image"],
    ["two arms of a source", [message("user", len(8, len(2, len(1, len(1), len(2)))))], "both data and url"],
    ["no base event", [len(1, len(2, "m"))], "base_event is missing"],
    ["a base event of another type", [len(2, base(2))], "says TEXT_MESSAGE_END"],
    ["a base event of an unknown type", [len(2, base(999))], "says 999"],
    ["field number 0", [content(0, 0)], "illegal tag"],
    ["wire type 6", [content(tag(9, 6))], "illegal tag"],
    ["wire type 7", [content(tag(9, 7))], "illegal tag"],
    ["a cut frame", [content(len(3, "hello")).slice(0, -1)], "longer than the frame"],
    ["a field that outruns its message", [content(tag(3, 2), 2), int(90, 1)], "past the end"],
    ["a length above 32 bits", [content(tag(3, 2), 0x81, 0x80, 0x80, 0x80, 0x10, "x")], "longer than"],
    ["a group that never ends", [content(tag(9, 3))], "EOF"],
    ["a group that never began", [content(tag(9, 4))], "never began"],
    ["a group that ends as another", [content(tag(9, 3), tag(8, 4))], "end group"],
    ["two content carriers", [message("user", len(3, ""), len(8, len(1)))], "two kinds of content"],
    ["two carriers under an unknown role", [message("bot", len(3, ""), len(13))], "two kinds of content"],
    ["two carriers in a tool result", [len(22, base(21), len(5, ""), len(7))], "two kinds of content"],
    ["parts on an assistant", [message("assistant", len(8, len(1)))], "role assistant cannot"],
    ["text on an activity", [message("activity", len(3, "x"))], "role activity cannot"],
    ["an object on a user", [message("user", len(13))], "role user cannot"],
    ["an integer above the safe range", [len(2, base(1, int(2, 2n ** 53n)))], "timestamp is beyond"],
    ["an integer below the safe range", [len(2, base(1, int(2, -(2n ** 53n))))], "timestamp is beyond"],
  ])("%s is an invalid frame", (_, pieces, cause) => {
    const error = failure(() => decode(pieces));
    expect(error.code).toBe("invalid-frame");
    expect(error.message).toContain(cause);
  });

  test.each([[null], ["0a05"], [new ArrayBuffer(4)], [new Uint16Array(2)]])("%o is not bytes", (value) => {
    expect(failure(() => decodeEvent(value as any)).message).toContain("not a Uint8Array");
  });

  test("a view into a larger buffer is read from its own offset", () => {
    const bytes = frame(0xff, 0xff, snapshot(len(2, tag(2, 1), 0, 0, 0, 0, 0, 0, 0xf8, 0x3f)), 0xff);
    expect(decodeEvent(bytes.subarray(2, -1))).toEqual({ type: "STATE_SNAPSHOT", snapshot: 1.5 });
  });
});

describe("where JSON differs", () => {
  const first = (pieces: any[]) => decode(pieces).messages[0];

  test("a missing required string is empty, and a missing optional one is absent", () => {
    expect(decode(content())).toStrictEqual({ type: "TEXT_MESSAGE_CONTENT", messageId: "", delta: "" });
  });

  test("no string means parts, for the roles that have parts", () => {
    expect(first(message("user")).content).toEqual([]);
    expect(first(message("tool")).content).toEqual([]);
    expect(first(message("user", len(3, ""))).content).toBe("");
    expect(first(message("assistant"))).toStrictEqual({ id: "m", role: "assistant" });
    expect(decode(len(22, base(21))).content).toEqual([]);
  });

  test("an unknown role, and a field that the role does not own, are left for enforcement", () => {
    expect(first(message("bot", len(13)))).toStrictEqual({ id: "m", role: "bot", content: {} });
    expect(first(message("assistant", len(7, "e")))).toStrictEqual({
      id: "m",
      role: "assistant",
      error: "e",
    });
  });

  test("a part with no known arm, or with such a source, is dropped and reported", () => {
    const parts = [len(8, len(99)), len(8, len(1, len(1, "kept"))), len(8, len(2, len(1, len(99))))];
    const dropped: string[] = [];
    const event: any = decodeEvent(frame(message("user", parts)), {
      onDropped: (path) => dropped.push(path),
    });
    expect(event.messages[0].content).toStrictEqual([{ type: "text", text: "kept" }]);
    expect(dropped).toEqual(["/messages/0/content/0", "/messages/0/content/2"]);
  });

  test("an error from onDropped is the caller's own", () => {
    const error = new RangeError("mine");
    const onDropped = () => {
      throw error;
    };
    expect(() => decodeEvent(frame(message("user", len(8))), { onDropped })).toThrow(error);
  });

  test.each([
    ["no tag", [], {}],
    ["an empty tag", [len(5, "")], {}],
    ["success", [len(5, "success")], { outcome: { type: "success" } }],
    ["interrupt with no payload", [len(5, "interrupt")], { outcome: { type: "interrupt", interrupts: [] } }],
    ["an unknown tag", [len(5, "paused")], { outcome: { type: "paused" } }],
    ["a stray payload", [len(8, "c"), len(5, "x")], { outcome: { type: "x", pendingToolCallIds: ["c"] } }],
    ["a payload and no tag", [len(8, "c")], { pendingToolCallIds: ["c"] }],
  ])("an outcome with %s", (_, fields, rest) => {
    expect(decode(finished(fields))).toStrictEqual({
      type: "RUN_FINISHED",
      threadId: "",
      runId: "",
      ...rest,
    });
  });

  test("an absent op is add, and an unknown one is its number", () => {
    expect(decode(len(8, base(7), len(2), len(2, int(1, 9)))).delta).toStrictEqual([
      { op: "add", path: "" },
      { op: "9", path: "" },
    ]);
  });

  test("a Value with no kind is absent, or null where an element cannot be", () => {
    expect(decode(snapshot(len(2)))).toStrictEqual({ type: "STATE_SNAPSHOT" });
    expect(decode(snapshot(len(2, len(5, entry("a"))))).snapshot).toStrictEqual({});
    expect(decode(snapshot(len(2, len(6, len(1), len(1, TRUE))))).snapshot).toStrictEqual([null, true]);
  });

  test("NaN is null, as JSON would have sent it", () => {
    expect(decode(snapshot(len(2, tag(2, 1), 0, 0, 0, 0, 0, 0, 0xf8, 0x7f))).snapshot).toBe(null);
  });

  test("the lists of an echoed input read as empty", () => {
    expect(decode(len(12, base(11), len(5))).input).toStrictEqual({
      threadId: "",
      runId: "",
      messages: [],
      tools: [],
      context: [],
      resume: [],
    });
  });

  test("bytes that are not UTF-8 become U+FFFD, as they do in SSE", () => {
    expect(decode(content(len(3, "a", 0xff))).delta).toBe("a\ufffd");
  });
});

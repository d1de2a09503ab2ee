// The values that the codec vectors give each kind of field.
import type { Scalar } from "../model.js";

/** What no codec should have trouble with. */
export const ORDINARY: Record<Exclude<Scalar, "string">, unknown> = {
  boolean: true,
  number: 0.5,
  int: 7,
  count: 7,
  pointer: "/a",
  object: { a: "b" },
  some: { a: "b" },
  any: { a: "b" },
};

const TEXT = {
  "empty-string": "",
  // Beyond Latin-1 and beyond 16 bits, with spaces to trim, an accent to compose and characters to escape.
  "unicode-text": ' é e\u0301 Ж 漢 😀 "\\ <&>\r\n\t\0 ',
  // A codec that parses a call's arguments or result, and writes them again, spells this another way.
  "json-text": '{ "b":1.0,  "a":"\\u0041" }',
};

const COUNT = { zero: 0, "largest-integer": Number.MAX_SAFE_INTEGER };

/** Free JSON is the user's, so no convention for keys, nulls or dates applies inside it. */
const OBJECT = {
  "empty-object": {},
  "users-keys": { user_id: 1, userName: { First_Name: 2 }, "a.b/c": [{ is_set: 3 }] },
  "null-inside": { a: null, b: [null, { c: null }] },
  "empty-inside": { a: "", b: 0, c: false, d: [], e: {} },
  "numbers-inside": { a: Number.MAX_SAFE_INTEGER, b: -Number.MAX_SAFE_INTEGER, c: 0.1, d: 1e-7 },
  "text-inside": { ключ: TEXT["unicode-text"], date: "2030-01-02T03:04:05.600+02:00", digits: "007" },
};

const JSON_VALUE = { ...OBJECT, ...TEXT, zero: 0, false: false, "empty-list": [], list: [1, "a", true] };

/** What codecs get wrong, by the name that its vectors end in. */
export const EDGES: Record<Scalar, Record<string, unknown>> = {
  string: TEXT,
  boolean: { false: false },
  number: { zero: 0, "long-fraction": 0.1 + 0.2 },
  int: COUNT,
  count: COUNT,
  pointer: { "empty-string": "", "escaped-pointer": "/a~1b/~0/user_id/漢" },
  object: OBJECT,
  some: JSON_VALUE,
  any: { ...JSON_VALUE, null: null },
};

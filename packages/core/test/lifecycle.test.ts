import { expect, test } from "vitest";
import {
  checkVersion,
  compareVersions,
  eventShape,
  FAMILIES,
  familyOf,
  PROTOCOL_VERSION,
  roleOf,
} from "../src/stream/index.js";

test.each([
  ["REASONING_START", "reasoning span", "opens"],
  ["TOOL_CALL_ARGS", "tool call", "continues"],
  ["SUBAGENT_ERROR", "subagent", "closes"],
  ["TEXT_MESSAGE_CHUNK", "text message", "chunk"],
  ["TOOL_CALL_RESULT", "tool call", "stands"],
  ["CUSTOM", undefined, "stands"],
  ["UNKNOWN_START", undefined, "stands"],
  ["constructor", undefined, "stands"],
  ["__proto__", undefined, "stands"],
])("%s is of the family %s, and %s", (type, family, role) => {
  expect([familyOf(type), roleOf(type)]).toEqual([family, role]);
});

test.each(Object.entries(FAMILIES))("the opener of a %s requires the key that names it", (_, family) => {
  expect(eventShape.variants[family.opens]!.fields[family.idKey]).toBe("string");
});

test.each([
  ["1.10", "1.9", 1],
  ["1.0", "01.00", 0],
  ["1", "1.0.0", 0],
  ["1.0", "1.0.5", -1],
  ["2.0", "1.99", 1],
])("version %s against %s is %d", (a, b, sign) => {
  expect(Math.sign(compareVersions(a, b))).toBe(sign);
});

test("the very next minor version draws a warning, and our own does not", () => {
  const codes = (version: string) => {
    const seen: string[] = [];
    const keep = (code: string) => void seen.push(code);
    checkVersion(version, { fatal: keep, warning: keep, notice: keep });
    return seen;
  };
  expect(codes(PROTOCOL_VERSION)).toEqual([]);
  expect(codes(PROTOCOL_VERSION.replace(/\d+$/, (minor) => `${Number(minor) + 1}`))).toEqual([
    "newer-version",
  ]);
});

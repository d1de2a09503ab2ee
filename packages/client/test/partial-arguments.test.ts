import { calls, wholeRun } from "@runwire/testkit/wire";
import fc from "fast-check";
import { expect, test } from "vitest";
import { partialArguments } from "../src/index.js";
import { PartialJson } from "../src/view/partial-json.js";
import { isDeepFrozen, scripted } from "./support.js";

function parse(...pieces: string[]) {
  const json = new PartialJson(512);
  return pieces.map((piece) => {
    json.push(piece);
    return json.value as any;
  });
}

test.each([
  ["", undefined],
  ['{"po', {}],
  ['{"port":', {}],
  ['{"port":"nor', { port: "nor" }],
  ['{"port":"a\\u00', { port: "a" }],
  ['{"a":[1,tr', { a: [1] }],
  ['{"a":[1,{"b":-12', { a: [1, {}] }],
  ['{"a":1,"b":oops,"c":2}', { a: 1 }],
])("%s reads as %j", (text, value) => {
  expect(parse(text)).toEqual([value]);
});

test("any JSON, cut anywhere, ends as JSON.parse reads it, and earlier values stay as they were", () => {
  const value = fc.dictionary(fc.oneof(fc.string(), fc.constant("__proto__")), fc.jsonValue());
  fc.assert(
    fc.property(value, fc.integer({ min: 1, max: 9 }), fc.nat(2), (value, size, indent) => {
      const text = JSON.stringify(value, null, indent);
      const values = parse(...text.match(new RegExp(`[^]{1,${size}}`, "g"))!);
      expect(JSON.stringify(values.at(-1))).toBe(JSON.stringify(JSON.parse(text)));
      expect(values.every(isDeepFrozen)).toBe(true);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("ten times the text copies about ten times as many members", () => {
  const copied = (count: number) =>
    [...new Set(parse("[", ...Array(count).fill("1,")))].reduce((sum, list) => sum + list.length, 0);
  expect(copied(20_000)).toBeLessThan(copied(2000) * 12);
});

test("a thread gives the arguments so far, and starts again when a later run has restated them", async () => {
  const [start, , end] = calls("c1", "tide", "", "m1");
  const args = (delta: string) => ({ type: "TOOL_CALL_ARGS", toolCallId: "c1", delta });
  const { thread } = scripted([
    wholeRun(start, args('{"a":[1],"b":"x'), args('y"}'), end),
    wholeRun(start, args('{"c":2}'), end),
  ]);
  const seen: any[] = [];
  const onEvent = ({ type }: any) => type === "TOOL_CALL_ARGS" && seen.push(partialArguments(thread, "c1"));
  await thread.run({ onEvent });
  await thread.run();
  seen.push(partialArguments(thread, "c1"));
  expect(seen).toEqual([{ a: [1], b: "x" }, { a: [1], b: "xy" }, { c: 2 }]);
  expect(seen[1].a).toBe(seen[0].a);
  expect(partialArguments(thread, "none")).toBeUndefined();
});

import { createParser } from "eventsource-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createSseReader } from "../src/stream/index.js";

function reader(maxSize = Infinity) {
  const found: string[] = [];
  const report = { fatal: (code: string) => found.push(code), warning() {}, notice() {} };
  return { found, ...createSseReader((data, line) => found.push(`${line}:${data}`), report, maxSize) };
}

const pieces = [
  "data:",
  "data: ",
  "data: {",
  "data: {}\n\n",
  "data",
  "\n",
  "\n",
  "\r",
  "\r\n",
  "\n\n",
  ":",
  "id: 1",
  " ",
  "a",
  "潮",
  "🌊",
  "\ufeff",
];
const bodies = fc
  .array(fc.constantFrom(...pieces), { maxLength: 60, size: "max" })
  .map((body) => Buffer.from(body.join("")));

function read(body: Buffer, size: number, maxSize?: number) {
  const { found, push, end } = reader(maxSize);
  for (let at = 0; at < body.length; at += size) push(body.subarray(at, at + size));
  end();
  return found;
}

test("frames are those that eventsource-parser finds, less the empty ones", () => {
  fc.assert(
    fc.property(bodies, fc.integer({ min: 1, max: 9 }), (body, size) => {
      const expected: string[] = [];
      createParser({ onEvent: ({ data }) => data.trim() && expected.push(data) }).feed(
        `${new TextDecoder().decode(body)}\n\n`,
      );
      expect(read(body, size).map((frame) => frame.replace(/^\d+:/, ""))).toEqual(expected);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test("the size limit does not depend on where reads are cut", () => {
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(bodies, fc.integer({ min: 1, max: 9 }), (body, size) => {
      const whole = read(body, body.length, 12);
      verdicts.add(whole.includes("limit"));
      expect(read(body, size, 12)).toEqual(whole);
    }),
    { seed: 3, numRuns: 1000 },
  );
  expect(verdicts.size).toBe(2);
});

test("a frame comes out of the read that ends it, even in a bare CR, with its line", () => {
  const { found, push } = reader();
  push(Buffer.from(": hello\r\rdata: a\r\r"));
  expect(found).toEqual(["3:a"]);
});

test("reading goes on after a frame that is too long", () => {
  expect(read(Buffer.from(`data: ${"x".repeat(40)}\ndata: y\n\ndata: a\n\n`), 4, 12)).toEqual([
    "limit",
    "4:a",
  ]);
});

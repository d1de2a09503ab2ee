import { BinaryWriter } from "@bufbuild/protobuf/wire";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Writer } from "../src/codec/writer.js";

const hex = (writer) => Buffer.from(writer.finish()).toString("hex");

test("integers, doubles and strings are protobuf-es's bytes", () => {
  const integers = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer(), fc.maxSafeInteger());
  const texts = fc.oneof(fc.string({ maxLength: 200, size: "max" }), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(integers, fc.double({ noNaN: true }), texts, (integer, double, text) => {
      const ours = new Writer().tag(2 ** 29 - 1, 2).integer(integer);
      ours.double(double);
      ours.string(text);
      const theirs = new BinaryWriter().tag(2 ** 29 - 1, 2).int64(integer);
      expect(hex(ours)).toBe(hex(theirs.double(double).string(text)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a nested message has its length on both sides of each size where the length grows a byte", () => {
  for (const edge of [2 ** 7, 2 ** 14, 2 ** 21]) {
    for (let size = edge - 7; size <= edge; size++) {
      const [ours, theirs] = [new Writer(), new BinaryWriter()].map((writer) => {
        writer.fork().fork().string("x".repeat(size));
        return writer.join().tag(1, 0).join().finish();
      });
      expect(Buffer.compare(ours, theirs), `size ${size}`).toBe(0);
    }
  }
});

// For a long run: FUZZ_RUNS=1000000 FUZZ_SEED=7 npx vitest run codec-fuzz --testTimeout=0
import fc from "fast-check";
import { expect, test } from "vitest";
import { events, mutated } from "../../../tools/testkit/src/events.js";
import { CodecError, decodeEvent, encodeEvent } from "../src/protobuf.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 10_000);
const seed = Number(process.env.FUZZ_SEED ?? 1);
const samples = fc.sample(events({ protoKeys: true }), { seed, numRuns: 500 });

/** Notes the error's code, or "ok". Anything but a CodecError fails the test. */
function attempt<T>(seen: Set<string>, action: () => T) {
  try {
    const result = action();
    seen.add("ok");
    return result;
  } catch (error) {
    if (!(error instanceof CodecError)) throw error;
    seen.add(error.code);
    return undefined;
  }
}

test("damaged frames decode to plain JSON or throw a CodecError", () => {
  const sendable = fc.sample(events({ binary: true, protoKeys: true }), { seed, numRuns: 500 });
  const frames = sendable.map((event) => encodeEvent(event));
  const edit = fc.tuple(fc.nat(), fc.constantFrom(1, 1, 1, 0, 3), fc.array(fc.nat(255), { maxLength: 2 }));
  const seen = new Set<string>();
  fc.assert(
    fc.property(
      fc.constantFrom(...frames),
      fc.array(edit, { minLength: 1, maxLength: 2 }),
      (frame, edits) => {
        const bytes = [...frame];
        for (const [at, remove, insert] of edits) bytes.splice(at % (bytes.length + 1), remove, ...insert);
        const event = attempt(seen, () => decodeEvent(Uint8Array.from(bytes)));
        JSON.stringify(event ?? null, (_, value) => {
          if (value === undefined || (typeof value === "number" && !Number.isFinite(value)))
            throw new Error(`${value}`);
          return value;
        });
      },
    ),
    { seed, numRuns },
  );
  expect([...seen].sort()).toEqual(["invalid-frame", "ok", "unknown-event"]);
});

test("damaged events throw a CodecError or encode to a frame that decodes", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(mutated(fc.constantFrom(...samples)), (event: any) => {
      const bytes = attempt(seen, () => encodeEvent(event));
      if (bytes) expect(decodeEvent(bytes).type).toBe(event.type);
    }),
    { seed, numRuns: Math.ceil(numRuns / 4) },
  );
  expect([...seen].sort()).toEqual(["invalid-event", "ok"]);
});

import { readdirSync, readFileSync } from "node:fs";
import { encodeEvent } from "@runwire/protocol/protobuf";
import { mutated } from "@runwire/testkit/events";
import { inReads, sse } from "@runwire/testkit/wire";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RunwireError, Thread, type ThreadOptions } from "../src/index.js";
import { protobuf } from "../src/protobuf.js";
import { isDeepFrozen, scripted } from "./support.js";

const settings = { numRuns: Number(process.env.FUZZ_RUNS ?? 700), seed: Number(process.env.FUZZ_SEED ?? 1) };

const folder = new URL("../../../conformance/streams/", import.meta.url);
const streams: any[][] = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".json"))
  .sort()
  .map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8")).stream)
  .filter((stream) => stream?.length > 0);
const stream = fc.noBias(fc.constantFrom(...streams));
const options = fc.record({
  lenient: fc.boolean(),
  peerVersion: fc.constantFrom(undefined, "0.0.39", "0.0.57"),
});
const byteEdits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(2), fc.uint8Array({ maxLength: 2 })), {
  minLength: 1,
  maxLength: 3,
});

function damage(bytes: Uint8Array, edits: [number, number, Uint8Array][]) {
  const result = [...bytes];
  for (const [at, removed, added] of edits) result.splice(at % (result.length + 1), removed, ...added);
  return Uint8Array.from(result);
}

function frame(event: any) {
  try {
    const bytes = encodeEvent(event);
    return [0, 0, bytes.length >> 8, bytes.length & 255, ...bytes];
  } catch {
    return [];
  }
}

/** Only a coded error is thrown, and what is left is frozen, can be restored, and can be sent. */
async function survive(response: Response, options: ThreadOptions, endings: Set<string>) {
  const { thread } = scripted([response], options);
  await thread.run().then(
    () => endings.add("completed"),
    (error) => {
      if (!(error instanceof RunwireError)) throw error;
      endings.add(error.code);
    },
  );
  expect([thread.messages, thread.state].map(isDeepFrozen)).toEqual([true, true]);
  expect(Thread.restore(JSON.parse(JSON.stringify(thread))).messages).toEqual(thread.messages);
}

test("damaged SSE bodies", async () => {
  const endings = new Set<string>();
  await fc.assert(
    fc.asyncProperty(stream, byteEdits, options, (events, edits, options) =>
      survive(inReads([damage(Buffer.from(sse(events)), edits)]), options, endings),
    ),
    settings,
  );
  expect([...endings]).toEqual(
    expect.arrayContaining(["completed", "invalid-frame", "invalid-event", "truncated"]),
  );
});

test("damaged protobuf bodies", async () => {
  const endings = new Set<string>();
  await fc.assert(
    fc.asyncProperty(stream, byteEdits, (events, edits) => {
      const body = damage(Uint8Array.from(events.flatMap(frame)), edits);
      return survive(inReads([body], protobuf.mediaType), { encoding: protobuf }, endings);
    }),
    settings,
  );
  expect([...endings]).toEqual(expect.arrayContaining(["completed", "invalid-frame", "limit"]));
});

test("streams with changed values and another stream's events among them", async () => {
  const endings = new Set<string>();
  await fc.assert(
    fc.asyncProperty(mutated(stream), stream, fc.nat(), options, (events: any, others, at, options) => {
      const mixed = [events].flat();
      mixed.splice(1 + (at % (mixed.length || 1)), 0, ...others.slice(1, -1));
      return survive(inReads([sse(mixed)]), options, endings);
    }),
    settings,
  );
  expect([...endings]).toEqual(expect.arrayContaining(["completed", "invalid-event", "out-of-phase"]));
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CorpusError, gate, judge, loadCorpus, replyOf, taskOf } from "../src/index.js";
import { folder, sound } from "./helpers.js";

const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 1000);
const pretty = JSON.stringify(sound(), null, 2);

test("damaged fixtures draw only a CorpusError, and those that load can be gated, served and judged", () => {
  const rich = sound({
    before: [{ input: { runId: "r0" }, stream: [] }],
    input: { messages: [], state: {} },
    response: { reads: ["a", { hex: "ff" }, { base64: "AA==" }, { event: {} }], readSize: 2, dropLast: 1 },
    expect: {
      outcome: "failed",
      errorCode: "limit",
      eventPaths: { "0.a": 1 },
      messages: [{}],
      stateAbsentPaths: ["a.b"],
    },
    expectOverrides: { a: { intentional: "x", gap: "y", unset: ["messages"], requestHeaders: { A: "b" } } },
  });
  const paths = (value: any): string[][] =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
      : [];
  const swapped = fc
    .tuple(fc.constantFrom(...paths(rich)), fc.option(fc.jsonValue(), { nil: undefined }))
    .map(([path, value]) => {
      const copy = structuredClone(rich);
      path.slice(0, -1).reduce((node, key) => node[key], copy)[path.at(-1)!] = value;
      return JSON.stringify(copy);
    });
  const spliced = fc
    .tuple(fc.nat(pretty.length), fc.nat(9), fc.uint8Array({ maxLength: 3 }))
    .map(([at, gone, bytes]) =>
      Buffer.concat([Buffer.from(pretty.slice(0, at)), bytes, Buffer.from(pretty.slice(at + gone))]),
    );
  const dir = folder({});
  const counts = { loaded: 0, refused: 0 };
  fc.assert(
    fc.property(fc.oneof(swapped, swapped, spliced, fc.uint8Array()), (content) => {
      writeFileSync(join(dir, "sample.json"), content);
      let corpus;
      try {
        corpus = loadCorpus(dir);
      } catch (error) {
        counts.refused++;
        return error instanceof CorpusError;
      }
      const { fixture } = corpus.entries[0]!;
      gate(corpus, { gapNotes: "" });
      taskOf(fixture, "");
      for (const encoding of ["sse", "protobuf"] as const) {
        replyOf(fixture, encoding);
        judge(
          fixture,
          { name: "a", encoding, observes: ["outcome", "events", "messages", "state", "request"] },
          {},
          [],
        );
      }
      counts.loaded++;
      return true;
    }),
    { seed, numRuns },
  );
  expect(Math.min(counts.loaded, counts.refused)).toBeGreaterThan(numRuns / 20);
});

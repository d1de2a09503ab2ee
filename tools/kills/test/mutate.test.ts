import { expect, test } from "vitest";
import { fixtureChecks, testChecks } from "../src/checks.js";
import { applyMutant, mutantsOf } from "../src/mutants.js";
import { cover, fateOf } from "../src/score.js";
import { shippedByClient } from "../src/shipped.js";
import { parseSource, readSource } from "../src/source.js";
import { nullResult, thinking } from "./fixtures.js";

const mutate = (text: string) => mutantsOf(text).map((mutant) => applyMutant(text, mutant));

test("a statement gives one mutant per operator that fits", () => {
  expect(mutate("if (a < 1) b();")).toEqual([
    "if (true) b();",
    "if (false) b();",
    "if ((a) <= (1)) b();",
    "if ((a) >= (1)) b();",
    "if (a < 2) b();",
    "if (a < 1) ;",
  ]);
});

test("types, imports and wording are left alone", () => {
  expect(mutate('import a from "a"; type T = "x" | 1; const m = "Send less.";')).toEqual([]);
  expect(mutate('const r = report.fatal("limit", "PB-8", m, "/a");')).toEqual([
    'const r = report.fatal("", "PB-8", m, "/a");',
    'const r = report.fatal("limit", "", m, "/a");',
    'const r = report.fatal("limit", "PB-8", m, "");',
  ]);
});

test("every mutant of a real stage compiles, so none is killed by the parser", () => {
  const texts = mutate(readSource("packages/shims/src/binary.ts"));
  expect(texts.length).toBeGreaterThan(50);
  for (const text of texts) expect(() => parseSource(text)).not.toThrow();
});

async function fatesIn(file: string, checks: ReturnType<typeof testChecks>) {
  const { covered, red } = await cover([file], checks);
  expect(red).toEqual([]);
  const source = readSource(file);
  return (code: string, replacement: string) => {
    const mutant = mutantsOf(source).find(({ start, end }) => source.slice(start, end) === code)!;
    return fateOf(file, { ...mutant, replacement }, covered);
  };
}

test("a mutant is caught, only crashes, survives or is not reached, according to the fixtures", async () => {
  const file = "packages/shims/src/thinking.ts";
  const withThinking = await fatesIn(file, fixtureChecks([thinking]));
  const withNone = await fatesIn(file, fixtureChecks([nullResult]));
  expect(await withThinking('"retired-event"', '""')).toBe("fixture");
  expect(await withThinking('"retired-event"', "missing()")).toBe("broken");
  expect(await withThinking("delete next.title;", ";")).toBe("survived");
  expect(await withNone('"retired-event"', '""')).toBe("unreached");
});

test("the client's own tests run on the mutant, and only a failed assertion counts", async () => {
  const checks = testChecks().filter(({ name }) => name.includes("4 GB"));
  const fate = await fatesIn("packages/core/src/stream/binary.ts", checks);
  expect(await fate('"limit"', '""')).toBe("test");
  expect(await fate('"limit"', '"limit"')).toBe("survived");
});

test("a fixture that is red with no mutant is left out, or it would kill every one", async () => {
  const checks = fixtureChecks([{ ...nullResult, expect: { outcome: "failed" } }]);
  expect(await cover([], checks)).toEqual({ covered: [], red: checks });
});

test("of one file, a client ships its own half and not the server's", () => {
  const file = "packages/shims/src/thinking.ts";
  const isShipped = shippedByClient([file]);
  const lineOf = (code: string) => readSource(file).split(code)[0]!.split("\n").length;
  expect(isShipped(file, lineOf("function translateThinking"))).toBe(true);
  expect(isShipped(file, lineOf("function reasoningToThinking"))).toBe(false);
});

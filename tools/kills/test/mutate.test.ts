import { expect, test } from "vitest";
import { applyMutant, mutantsOf } from "../src/mutants.js";
import { casesOf } from "../src/replay.js";
import { cover, score } from "../src/score.js";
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

test("a mutant is killed, survives or is not reached, according to the fixtures", async () => {
  const file = "packages/shims/src/thinking.ts";
  async function fates(fixture: typeof thinking) {
    const value = await score(file, (await cover([file], casesOf([fixture]))).covered);
    return (code: string, replacement: string) =>
      value.mutants.find(
        (m: any) => readSource(file).slice(m.start, m.end) === code && m.replacement === replacement,
      ).fate;
  }
  const [withThinking, withNone] = [await fates(thinking), await fates(nullResult)];
  expect(withThinking('"REASONING"', '""')).toBe("red");
  expect(withThinking("delete next.title;", ";")).toBe("survived");
  expect(withNone('"REASONING"', '""')).toBe("unreached");
});

test("a fixture that is red with no mutant is left out, or it would kill every one", async () => {
  const red = { ...nullResult, expect: { outcome: "failed" as const } };
  expect(await cover([], casesOf([red]))).toEqual({ covered: [], red: [{ fixture: red, encoding: "sse" }] });
});

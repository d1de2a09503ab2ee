import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

test("docs/reference/errors.md lists every code, and no other", () => {
  const source = read("../../core/src/stream/problem.ts") + read("../src/error.ts");
  const declared = [...source.matchAll(/^ {2}\| "([a-z-]+)"/gm)].map(([, code]) => code);
  const documented = [...read("../../../docs/reference/errors.md").matchAll(/^\| `([a-z-]+)`/gm)].map(
    ([, code]) => code,
  );
  expect(declared).toContain("truncated");
  expect(documented.sort()).toEqual(declared.sort());
});

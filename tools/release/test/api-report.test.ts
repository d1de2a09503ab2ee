import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { apiPage, uncommented } from "../src/api-reference.js";
import { apiReport, readApis } from "../src/api-report.js";
import { readPackages, writeJson } from "../src/workspace.js";

const report = (files) => apiReport(apiOf(files));

function apiOf(files) {
  const workspace = mkdtempSync(join(tmpdir(), "runwire-api-"));
  const dir = join(workspace, "packages/a");
  mkdirSync(join(dir, "dist"), { recursive: true });
  const exports = { ".": { types: "./dist/index.d.ts" } };
  writeJson(join(dir, "package.json"), { name: "@runwire/a", type: "module", exports });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, `dist/${name}.d.ts`), text);
  try {
    return readApis(readPackages(workspace))[0];
  } finally {
    rmSync(workspace, { recursive: true });
  }
}

const files = {
  index: 'export { Runner } from "./runner.js";',
  runner:
    'import type { Options } from "./options.js"; export declare class Runner { run(options: Options): void }',
  options: "type Mode = 'fast'; export interface Options { mode: Mode }; export type Unused = 1; export {}",
};

test("the report follows an export into the types that it uses, and no further", () => {
  const text = report(files);
  expect(text).toMatch(/export class Runner.*not exported.*type Mode = 'fast'.*interface Options/s);
  expect(text).not.toContain("Unused");
});

test.each([
  ["a type two steps away", { options: files.options.replace("'fast'", "'slow'") }],
  ["a class that becomes a type", { index: 'export type { Runner } from "./runner.js";' }],
  ["the same through a star", { index: 'export type * from "./runner.js";' }],
  ["a new name", { index: 'export { Runner as Agent } from "./runner.js";' }],
])("the report changes with %s", (_, change) => {
  expect(report({ ...files, ...change })).not.toBe(report(files));
});

test("a comment or a moved file changes nothing", () => {
  const moved = {
    index: 'export * from "./moved.js";',
    moved: files.runner.replace("run(", "/** Runs. */ run("),
  };
  expect(report({ ...files, ...moved })).toBe(report(files));
});

test("a package that is not built is named", () => {
  expect(() => report({})).toThrow("@runwire/a is not built");
});

test("the reference has an export's comment as its text, and names an export that has none", () => {
  expect(uncommented(apiOf(files))).toEqual(["Runner in @runwire/a"]);
  const runner = files.runner
    .replace("export declare", "\n/** Runs things. */\nexport declare")
    .replace("run(", "\n/** Once. */ run(");
  const api = apiOf({ ...files, runner });
  expect(uncommented(api)).toEqual([]);
  expect(apiPage(api)).toMatch(
    /### `Runner`\n\nRuns things\.\n\n```ts\nclass Runner.*Once\..*### `Options`/s,
  );
});

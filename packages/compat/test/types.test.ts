import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const { resolve } = createRequire(import.meta.url);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const ours = [here("../src/index.ts")];

test.each([
  // The published package pins its rxjs, and two copies of Observable are two types.
  [
    "the published types",
    {
      rxjs: [
        dirname(createRequire(resolve("@ag-ui/client")).resolve("rxjs/package.json")) +
          "/dist/types/index.d.ts",
      ],
    },
    false,
  ],
  ["ours", { "@ag-ui/client": ours, "@ag-ui/encoder": ours }, true],
])("a program written for @ag-ui/client compiles against %s", (_, paths, isOurs) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = {
    extends: here("../../../tsconfig.json"),
    compilerOptions: { paths, types: [] },
    include: [here("types")],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));

  const tsc = join(dirname(resolve("typescript/package.json")), "bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", folder, "--listFiles"], {
    encoding: "utf8",
  });
  expect(stdout.split("\n").filter((line) => line.includes("error TS"))).toEqual([]);
  expect(status).toBe(0);
  expect(stdout.includes("/@ag-ui/client/")).toBe(!isOurs);
});

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

// Scripts that import a workspace package are left to `npm start`, which builds first.
const lanes = ["runwire", "runwire-protobuf", "ag-ui"];

test(`the corpus passes its gate, covers the rules and holds over HTTP on ${lanes.join(", ")}`, () => {
  const command = ["--conditions=runwire-source", "--import=tsx", "packages/cli/src/bin.ts", "conformance"];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...command, ...lanes.flatMap((lane) => ["--lane", lane])],
    {
      cwd: fileURLToPath(new URL("../..", import.meta.url)),
      encoding: "utf8",
    },
  );
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/^ {2}Rules .* have a test$/m);
  expect(stdout).toMatch(/^Holds: \d{3,} fixtures on 3 lanes\.$/m);
});

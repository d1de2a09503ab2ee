import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { rules } from "@runwire/protocol/rules";
import { expect, test } from "vitest";
import { loadCorpus } from "../../packages/conformance-runner/src/index.js";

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

const { dir, entries } = loadCorpus(fileURLToPath(new URL("..", import.meta.url)));

test("each fixture lies in the folder of its kind and area", () => {
  const astray = entries.filter(
    ({ file, fixture }) => dirname(file) !== join(dir, fixture.kind!, fixture.area!),
  );
  expect(astray.map(({ file }) => file)).toEqual([]);
});

test("the main rule of each requirement is a MUST that binds a client", () => {
  const musts = rules.filter(({ level, who }) => level === "MUST" && who !== "producer").map(({ id }) => id);
  const loose = entries.filter(
    ({ fixture }) => fixture.kind === "requirement" && !musts.includes(fixture.rules![0]!),
  );
  expect(loose.map(({ fixture }) => fixture.name)).toEqual([]);
});

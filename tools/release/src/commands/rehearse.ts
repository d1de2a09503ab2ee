// Ships the protocol's next version in a temporary copy, by the steps of docs/protos/proto.md, to show that they work.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { blocksOf } from "../markdown.js";
import { Maintainer } from "../rehearsal/maintainer.js";
import { commitWorkingTree } from "../repository.js";
import { Tally } from "../tally.js";
import { node, run } from "../workspace.js";

/** The fixture that the page writes. It has each new field, and the new event before its run. */
const FIXTURE = "additions-reach-the-thread";

const { values } = parseArgs({ options: { "skip-tests": { type: "boolean" } } });

// Only in CI does the guard insist on a changeset.
process.env.CI = "true";

const tally = new Tally();
const folder = join(tally.temp, "repository");
const git = (...args: string[]): string => run("git", args, folder);

commitWorkingTree(folder);
// The guard holds a branch to what main has released.
git("branch", "--move", "--force", "main");
git("switch", "--create", "rehearsal");

const maintainer = new Maintainer(folder);
console.log(`Rehearsing version ${maintainer.version} in ${folder}`);

const isOfClient = (file: string): boolean => /\.(ts|cs)$/.test(file) && !file.startsWith("packages/shims/");

function countEdits(): void {
  git("add", "--all");
  const changed = git("diff", "--cached", "--numstat").trim().split("\n");
  const byHand = changed
    .map((line) => line.split("\t"))
    .filter(([, , file = ""]) => maintainer.edited.has(file));
  for (const [added, removed, file] of byHand) console.log(`       +${added} -${removed} ${file}`);
  const lines = byHand.reduce((sum, [added]) => sum + Number(added), 0);
  console.log(
    `       By hand: ${lines} lines in ${byHand.length} files. Commands wrote ${changed.length - byHand.length} more files.`,
  );
  const source = git("diff", "--cached", "--unified=0", "--", ...[...maintainer.edited].filter(isOfClient));
  const added = source.split("\n").filter((line) => /^\+(?!\+\+)/.test(line));
  assert.deepEqual(
    added.filter((line) => /language|\berror\b|encryptedValueType/i.test(line)),
    [],
  );
}

/** The lanes of this version pass the fixture, and the published client, which speaks the one before, is not asked. */
function judgeLanes(lanes: string[]): void {
  const flags = [...lanes, "ag-ui"].flatMap((lane) => ["--lane", lane]);
  const report = node(["scripts/start.js", "conformance", FIXTURE, ...flags, "--format", "json"], folder);
  const [{ results }] = JSON.parse(report.slice(report.indexOf("{"))).fixtures;
  assert.deepEqual(
    Object.fromEntries(results.map(({ lane, status }: Record<string, string>) => [lane, status])),
    { ...Object.fromEntries(lanes.map((lane) => [lane, "passed"])), "ag-ui": "not-judged" },
  );
}

const steps = blocksOf("docs/protos/proto.md").flatMap((block) => maintainer.stepsOf(block));
// It takes longest, and a failure of it should not keep the other checks from running.
const tests = steps.pop();
assert.equal(tests?.name, "npm test");
// Each step builds on the one before, so the first failure ends them.
if (steps.every(({ name, take }) => tally.check(name, take))) {
  tally.check(
    "a new client gets each addition, and clients of the previous version read the same server",
    () => {
      run("npm", ["run", "build"], folder);
      node(["scripts/tool.js", "tools/release/src/rehearsal/readers.ts", folder]);
    },
  );
  const hasDotnet = spawnSync("dotnet", ["--version"]).status === 0;
  if (!hasDotnet) console.log("       The C# client is left out, because dotnet is not on the PATH.");
  const lanes = ["runwire", "runwire-protobuf", "compat", ...(hasDotnet ? ["csharp"] : [])];
  tally.check(`the new fixture passes on ${lanes.join(", ")}`, () => judgeLanes(lanes));
  tally.check("no client is edited by hand for a field", countEdits);
  if (!values["skip-tests"]) tally.check(tests.name, tests.take);
}
tally.finish();

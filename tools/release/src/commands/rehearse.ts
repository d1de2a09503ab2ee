// Ships the protocol's next version in a temporary copy, by the steps of docs/proto.md, to show that they work.
import assert from "node:assert/strict";
import { join } from "node:path";
import { blocksOf } from "../markdown.js";
import { Maintainer } from "../rehearsal/maintainer.js";
import { commitWorkingTree } from "../repository.js";
import { Tally } from "../tally.js";
import { node, run } from "../workspace.js";

/** A new version should cost no more than this. A sixth file means that something restates the proto. */
const MOST_FILES = 5;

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
  assert.ok(byHand.length <= MOST_FILES, `${byHand.length} files were edited by hand.`);
}

const steps = blocksOf("docs/proto.md").flatMap((block) => maintainer.stepsOf(block));
// Each step builds on the one before, so the first failure ends them.
if (steps.every(({ name, take }) => tally.check(name, take))) {
  tally.check("clients of the previous version read the new server", () =>
    node(["scripts/tool.js", "tools/release/src/rehearsal/old-readers.ts", folder]),
  );
  tally.check(`at most ${MOST_FILES} files are edited by hand`, countEdits);
}
tally.finish();

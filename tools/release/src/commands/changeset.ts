// The `changeset` command, with what this repository needs before `publish` and after `version`.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { withProvenance } from "../provenance.js";
import { rootManifest } from "../root-package.js";
import { cleanBuild } from "../tarballs.js";
import { readPackages, root } from "../workspace.js";

const args = process.argv.slice(2);
const repository = process.env.GITHUB_REPOSITORY;

function changeset(): number {
  const bin = createRequire(import.meta.url).resolve("@changesets/cli/bin.js");
  return spawnSync(process.execPath, [bin, ...args], { cwd: root, stdio: "inherit" }).status ?? 2;
}

if (args[0] === "publish") {
  cleanBuild();
  // Outside the workflow there is nobody to attest to a build, as when a package's name is first claimed.
  process.exitCode = repository ? withProvenance(readPackages(), repository, changeset) : changeset();
} else {
  process.exitCode = changeset();
  if (args[0] === "version" && process.exitCode === 0)
    writeFileSync(join(root, "package.json"), rootManifest());
}

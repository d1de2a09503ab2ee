// The `changeset` command, with what this repository needs before `publish` and after `version`.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { rootManifest } from "../root-package.js";
import { cleanBuild } from "../tarballs.js";
import { root } from "../workspace.js";

const args = process.argv.slice(2);
const bin = createRequire(import.meta.url).resolve("@changesets/cli/bin.js");

if (args[0] === "publish") cleanBuild();
process.exitCode = spawnSync(process.execPath, [bin, ...args], { cwd: root, stdio: "inherit" }).status ?? 2;
if (args[0] === "version" && process.exitCode === 0)
  writeFileSync(join(root, "package.json"), rootManifest());

// Writes what follows from the packages' exports: each API.md, and the root package.json. `--check` only compares.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { createPatch } from "diff";
import { apiReports } from "../api-report.js";
import { rootManifest } from "../root-package.js";
import { readPackages, root } from "../workspace.js";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
if (
  !check &&
  spawnSync(process.execPath, [join(root, "scripts/build.js")], { stdio: "inherit" }).status !== 0
)
  process.exit(2);

/** The formatter wraps long unions, so that a diff shows the one member that changed. */
function format(input: string): string {
  const args = [join(root, "node_modules/@biomejs/biome/bin/biome"), "format", "--stdin-file-path=API.md"];
  return execFileSync(process.execPath, args, { cwd: root, input, encoding: "utf8" });
}

const files = new Map<string, string>();
for (const [{ dir }, report] of apiReports(readPackages())) files.set(join(dir, "API.md"), format(report));
files.set(join(root, "package.json"), rootManifest());

for (const [file, text] of files) {
  const committed = existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : "";
  if (committed === text) continue;
  if (check) {
    console.error(createPatch(relative(root, file), committed, text, "committed", "built"));
    process.exitCode = 1;
  } else {
    writeFileSync(file, text);
    console.log(`Wrote ${relative(root, file)}`);
  }
}
if (process.exitCode)
  console.error("The public API has changed. If that is meant, run `npm run api` and add a changeset.");

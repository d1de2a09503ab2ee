// Writes what follows from the packages' exports: each API.md, and the root package.json. `--check` only compares.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { createPatch } from "diff";
import { apiReports } from "../api-report.js";
import { rootManifest } from "../root-package.js";
import { node, readPackages, root } from "../workspace.js";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
if (!check) node([join(root, "scripts/build.js")]);

const files = new Map([...apiReports(readPackages())].map(([{ dir }, text]) => [join(dir, "API.md"), text]));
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

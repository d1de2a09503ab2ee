// Writes what follows from the packages' exports: the manifests' derived fields, the root package's
// entry files, each API.md, and the reference in the docs. `--check` only compares.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { parseArgs } from "node:util";
import { createPatch } from "diff";
import { apiPage, hasPage, uncommented } from "../api-reference.js";
import { apiReport, readApis } from "../api-report.js";
import { packageManifest } from "../package-manifest.js";
import { rootEntryFiles, rootManifest } from "../root-package.js";
import { node, readPackages, root } from "../workspace.js";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;

/** The formatter wraps long unions, so that a diff shows the one member that changed. */
function format(input: string): string {
  const args = [join(root, "node_modules/@biomejs/biome/bin/biome"), "format", "--stdin-file-path=API.md"];
  return execFileSync(process.execPath, args, { cwd: root, input, encoding: "utf8" });
}

function update(file: string, text: string): void {
  const committed = existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : "";
  if (committed === text) return;
  if (check) {
    console.error(createPatch(relative(root, file), committed, text, "committed", "built"));
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    console.log(`Wrote ${relative(root, file)}`);
  }
}

// The build reads the manifests, and the reports read the build.
for (const one of readPackages()) update(join(one.dir, "package.json"), packageManifest(one));
update(join(root, "package.json"), rootManifest());
for (const [file, text] of rootEntryFiles()) update(file, text);
if (!check) node([join(root, "scripts/build.js")]);
const apis = readApis(readPackages());
for (const api of apis) update(join(api.owner.dir, "API.md"), format(apiReport(api)));
const documented = apis.filter(hasPage);
for (const api of documented)
  update(join(root, `docs/reference/api/gen/${api.owner.folder}.md`), format(apiPage(api)));

if (process.exitCode)
  console.error(
    "The public API or its comments have changed. Run `npm run api`, and add a changeset if users will notice.",
  );
for (const name of documented.flatMap(uncommented)) {
  console.error(
    `${name} has no comment. Say what it is for, because the reference is made of these comments.`,
  );
  process.exitCode = 1;
}

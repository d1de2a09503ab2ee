// Installs the working tree in both ways, into empty folders outside the checkout, and uses what arrives.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { consumerChecks } from "../consumer.js";
import { pack } from "../tarballs.js";
import { node, readPackages, root, run, writeJson } from "../workspace.js";

const temp = mkdtempSync(join(tmpdir(), "runwire-installs-"));
const count = { passed: 0, failed: 0 };

function check(name: string, body: () => unknown): boolean {
  try {
    body();
    console.log(`ok     ${name}`);
    count.passed++;
    return true;
  } catch (error) {
    console.log(`FAILED ${name}\n${(error as Error).message}`);
    count.failed++;
    return false;
  }
}

function install(kind: string, scope: string, specs: () => string[]): void {
  const folder = join(temp, kind);
  mkdirSync(folder);
  writeJson(join(folder, "package.json"), { type: "module", devDependencies: { "@types/node": "^20.19.0" } });
  if (!check(`${kind}: npm install`, () => run("npm", ["install", "--no-audit", ...specs()], folder))) return;
  for (const [name, body] of Object.entries(consumerChecks(folder, scope))) check(`${kind}: ${name}`, body);
}

/** A repository that holds the working tree as it is, committed or not. */
function commitWorkingTree(): string {
  const copy = join(temp, "repository");
  const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files)
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  run("git", ["init"], copy);
  run("git", ["add", "."], copy);
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  run("git", [...settings.flatMap((one) => ["-c", one]), "commit", "--message=Test"], copy);
  return copy;
}

let tarballs: string[] = [];
install("tarballs", "@runwire", () => (tarballs = pack(join(temp, "packed")).packages));
check("tarballs: each has a licence and a README", () => {
  for (const { manifest } of readPackages())
    for (const file of ["LICENSE", "README.md"]) {
      const path = join(manifest.name, file);
      assert.ok(existsSync(join(temp, "tarballs/node_modules", path)), `There is no ${path}`);
    }
});
const tools = join(root, "tools/release/node_modules");
for (const tarball of tarballs) {
  check(`publint ${basename(tarball)}`, () =>
    node([join(tools, "publint/src/cli.js"), "run", tarball, "--strict"]),
  );
  check(`attw ${basename(tarball)}`, () =>
    node([
      join(tools, "@arethetypeswrong/cli/dist/index.js"),
      tarball,
      "--profile=esm-only",
      "--no-definitely-typed",
    ]),
  );
}
install("git", "runwire", () => [`git+${pathToFileURL(commitWorkingTree())}`]);

if (count.failed > 0) console.log(`The folders are kept in ${temp}`);
else rmSync(temp, { recursive: true });
console.log(`${count.passed} passed, ${count.failed} failed`);
process.exitCode = count.failed > 0 ? 1 : 0;

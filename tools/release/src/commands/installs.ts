// Installs the working tree with npm, from the packages' tarballs and from git, and uses what arrives.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { consumerChecks } from "../consumer.js";
import { checkManual } from "../manual.js";
import { commitWorkingTree } from "../repository.js";
import { Tally } from "../tally.js";
import { pack } from "../tarballs.js";
import { node, readBundled, readManifest, root, run, tsc, writeJson } from "../workspace.js";

const tally = new Tally();
const tools = join(root, "tools/release/node_modules");

function install(kind: string, scope: string, specs: string[]): void {
  const folder = join(tally.temp, kind);
  mkdirSync(folder);
  writeJson(join(folder, "package.json"), { type: "module", devDependencies: { "@types/node": "^20.19.0" } });
  if (!tally.check(`${kind}: npm install`, () => run("npm", ["install", "--no-audit", ...specs], folder)))
    return;
  for (const [name, body] of Object.entries(consumerChecks(folder, scope)))
    tally.check(`${kind}: ${name}`, body);
}

const { packages, allInOne } = pack(join(tally.temp, "clone/tarballs"));
const { version } = readManifest(root);
const bundled = readBundled().map(({ folder }) =>
  join(tally.temp, `clone/tarballs/runwire-${folder}-${version}.tgz`),
);

await checkManual(tally, join(tally.temp, "clone"));
install("tarballs", "@runwire", bundled);
tally.check("tarballs: each has a licence and a README", () => {
  for (const { manifest } of readBundled())
    for (const file of ["LICENSE", "README.md"]) {
      const path = join(manifest.name, file);
      assert.ok(existsSync(join(tally.temp, "tarballs/node_modules", path)), `There is no ${path}`);
    }
});
tally.check("tarballs/*.tgz installs in one command, although two of them have the same bin", () => {
  const folder = join(tally.temp, "every");
  mkdirSync(folder);
  writeJson(join(folder, "package.json"), {});
  run("npm", ["install", "--no-audit", ...packages, allInOne], folder);
  assert.equal(run("npm", ["exec", "--no", "--", "runwire", "--version"], folder).trim(), version);
  node(["--eval", 'for (const name of ["@runwire/client", "runwire/client"]) require(name)'], folder);
});
tally.check("the tarball installs beside ai 7, and the example server compiles on it", () => {
  const folder = join(tally.temp, "ai-7");
  mkdirSync(folder);
  writeJson(join(folder, "package.json"), { type: "module" });
  run("npm", ["install", "--no-audit", allInOne, "ai@7", "@ai-sdk/anthropic@4", "@types/node@22"], folder);
  const server = readFileSync(join(root, "examples/assistant/src/server.ts"), "utf8");
  writeFileSync(join(folder, "server.ts"), server.replaceAll('"@runwire/', '"runwire/'));
  node(
    [tsc, "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node", "server.ts"],
    folder,
  );
});
for (const tarball of packages) {
  tally.check(`publint ${basename(tarball)}`, () =>
    node([join(tools, "publint/src/cli.js"), "run", tarball, "--strict"]),
  );
  tally.check(`attw ${basename(tarball)}`, () =>
    node([
      join(tools, "@arethetypeswrong/cli/dist/index.js"),
      tarball,
      "--profile=node16",
      "--no-definitely-typed",
    ]),
  );
}
install("git", "runwire", [commitWorkingTree(join(tally.temp, "repository"))]);
tally.finish();

// Installs runwire.tgz with each package manager, and runs a turn between our client and our server on each
// runtime. The arguments are the paths of further Node programs to try, beside the one that runs this.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { commitWorkingTree } from "../repository.js";
import { Tally } from "../tally.js";
import { packAllInOne } from "../tarballs.js";
import { node, pnpm, readManifest, root, run, writeJson } from "../workspace.js";

/** Half a gigabyte that nothing else needs, so it is not in the workspace. Each is its makers' own package. */
const TOOLS = {
  "@yarnpkg/cli-dist": "4.19.0",
  bun: "1.5.0",
  deno: "2.9.6",
  jest: "30.5.2",
  "jest-environment-jsdom": "30.5.2",
  // The last that runs on Node 20.
  miniflare: "4.20260426.0",
};

const tally = new Tally();
const tarball = packAllInOne(tally.temp);
const repository = commitWorkingTree(join(tally.temp, "repository"));

/** A user's project, with a tool's schema in zod and nothing installed yet. */
function project(name: string, manifest: object = {}): string {
  const folder = join(tally.temp, name);
  mkdirSync(folder);
  cpSync(join(root, "tools/release/consumer/runtimes"), folder, { recursive: true });
  writeJson(join(folder, "package.json"), { type: "module", dependencies: { zod: "^4.6.0" }, ...manifest });
  return folder;
}

/** A runtime that ran nothing would also end with code 0. */
function assertTurn(output: string): void {
  assert.match(output, /^The turn is complete\.$/m);
}

const home = project("npm", { devDependencies: TOOLS });
run("npm", ["install", "--no-audit", "--ignore-scripts=false"], home);
const [bun, deno, yarn, jest] = ["bun", "deno", "yarn", "jest"].map((name) =>
  join(home, "node_modules/.bin", name),
) as [string, string, string, string];

function checkInstall(name: string, folder: string, install: () => unknown): void {
  tally.check(name, () => {
    install();
    assertTurn(node(["node.js"], folder));
    const version = run(join(folder, "node_modules/.bin/runwire"), ["--version"], folder);
    assert.equal(version.trim(), readManifest(root).version);
  });
}

checkInstall("npm installs the tarball", home, () => run("npm", ["install", "--no-audit", tarball], home));

const withPnpm = project("pnpm");
checkInstall("pnpm installs the tarball", withPnpm, () => run("npx", pnpm("add", tarball), withPnpm));

const withBun = project("bun");
checkInstall("Bun installs the tarball", withBun, () => run(bun, ["add", tarball], withBun));

tally.check("Yarn installs the tarball, with Plug'n'Play", () => {
  const folder = project("yarn");
  writeFileSync(join(folder, "yarn.lock"), "");
  run(yarn, ["add", `runwire@${tarball}`], folder);
  assertTurn(run(yarn, ["node", "node.js"], folder));
  assert.equal(run(yarn, ["runwire", "--version"], folder).trim(), readManifest(root).version);
});

// The build itself is not tried. For that pnpm fetches the pinned pnpm, and refuses it from a registry mirror
// that serves no signatures.
tally.check("pnpm refuses to install from git until the build is allowed", () => {
  assert.throws(() => run("npx", pnpm("add", repository), project("pnpm-git")), /not in the "allowBuilds"/);
});

tally.check("Bun does not build from git, and the install says so", () => {
  const folder = project("bun-git");
  run(bun, ["add", repository], folder);
  const notBuilt = /Runwire was not built/;
  assert.throws(() => node(["node.js"], folder), notBuilt);
  assert.throws(() => run(bun, ["bun.js"], folder), notBuilt);
  assert.throws(() => run(join(folder, "node_modules/.bin/runwire"), ["--version"], folder), notBuilt);
});

for (const program of [process.execPath, ...process.argv.slice(2).map((path) => resolve(path))]) {
  const version = run(program, ["--version"]).trim();
  tally.check(`a turn on Node ${version}`, () => assertTurn(run(program, ["node.js"], home)));
  tally.check(`one copy of a class on Node ${version}`, () => run(program, ["one-copy.js"], home));
}

tally.check("a turn on Bun", () => assertTurn(run(bun, ["bun.js"], home)));
tally.check("one copy of a class on Bun", () => run(bun, ["one-copy.js"], home));
tally.check("a turn on Deno", () =>
  assertTurn(run(deno, ["run", "--allow-net=127.0.0.1", "--no-lock", "deno.js"], home)),
);
tally.check("a turn on workerd", () => {
  const outfile = join(home, "worker.bundle.js");
  buildSync({ entryPoints: [join(home, "worker.js")], bundle: true, format: "esm", outfile });
  assertTurn(node(["workerd.js"], home));
});
tally.check("a turn under Jest, with jsdom", () => {
  const turn = { entryPoints: [join(home, "turn.js")], outfile: join(home, "turn.cjs") };
  // This stands for the user's Babel or ts-jest, which turn their own imports into `require`, and never ours.
  buildSync({ ...turn, format: "cjs" });
  run(jest, ["--env=jsdom", "--transform={}", "--testMatch=**/jest.cjs"], home);
});
tally.finish();

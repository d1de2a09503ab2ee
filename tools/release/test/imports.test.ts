import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readPackages, root, writeJson } from "../src/workspace.js";

const packages = readPackages();
// The runner lacks `core`, because a judge shares no logic with the judged.
const below = {
  protocol: [],
  core: ["protocol"],
  shims: ["protocol", "core"],
  client: ["protocol", "core", "shims"],
  compat: ["protocol", "core", "shims", "client"],
  server: ["protocol", "core", "shims"],
  adapters: ["protocol", "core", "server"],
  checker: ["protocol", "core"],
  guard: [],
  "conformance-runner": ["protocol"],
  cli: ["protocol", "core", "shims", "client", "server", "checker", "conformance-runner"],
};
const mayUseNode = ["checker", "guard", "conformance-runner", "cli"];

const imports = {
  declared: 'export { x } from "@runwire/protocol";',
  undeclared: 'export { x } from "@runwire/client";',
  development: 'export { x } from "@runwire/testkit";',
  relative: 'export { x } from "../../client/src/index.js";',
  type: 'export type { Thread } from "@runwire/client";',
  dynamic: 'await import("@runwire/client");',
};

const folder = mkdtempSync(join(tmpdir(), "runwire-imports-"));
let diagnostics;

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

const isRefused = (path) => diagnostics.some((one) => one.location.path.replaceAll("\\", "/") === path);

beforeAll(() => {
  cpSync(join(root, "biome.json"), join(folder, "biome.json"));
  for (const { folder: name, manifest } of packages) {
    write(`packages/${name}/src/fs.ts`, 'import { open } from "node:fs";\n\nopen();\n');
    writeJson(join(folder, "packages", name, "package.json"), manifest);
  }
  write("packages/server/src/node.ts", 'import { once } from "node:events";\n\nonce();\n');
  write("packages/server/src/index.ts", 'export { x } from "./node.js";\n');
  write("packages/server/src/global.ts", 'Buffer.from("");\n');
  for (const [name, line] of Object.entries(imports)) write(`packages/shims/src/${name}.ts`, `${line}\n`);
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--vcs-enabled=false", "--reporter=json", "--max-diagnostics=none"];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).stdout));
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(packages)("$folder depends only on what lies below it", ({ folder: name, manifest }) => {
  const ours = Object.keys(manifest.dependencies ?? {}).filter((one) => one.startsWith("@runwire/"));
  expect(below[name]).toEqual(expect.arrayContaining(ours.map((one) => one.replace("@runwire/", ""))));
});

test.each(Object.keys(imports))("the linter admits only an import of a dependency: %s", (name) => {
  expect(isRefused(`packages/shims/src/${name}.ts`)).toBe(name !== "declared");
});

test.each(packages)("$folder imports Node's modules only if it is for Node", ({ folder: name }) => {
  expect(isRefused(`packages/${name}/src/fs.ts`)).toBe(!mayUseNode.includes(name));
});

test("Node-only code stays behind its subpath", () => {
  expect(isRefused("packages/server/src/node.ts")).toBe(false);
  expect(isRefused("packages/server/src/index.ts")).toBe(true);
  expect(isRefused("packages/server/src/global.ts")).toBe(true);
});

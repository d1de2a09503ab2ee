import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readPackages, root, writeJson } from "../src/workspace.js";

const packages = readPackages();
// What a judge may share with the judged: data and plumbing, but no stage.
const neutral = ["protocol", "protocol/lifecycle", "protocol/protobuf", "protocol/rules", "protocol/text"];
const protocol = [...neutral, "protocol/stream", "protocol/fold", "protocol/producer", "protocol/pb"];
const client = [...protocol, "shims", "client", "client/protobuf"];
const allowed = {
  protocol: [],
  shims: protocol,
  client: [...protocol, "shims"],
  compat: [...client, "client/internal", "rxjs"],
  server: [...protocol, "shims"],
  adapters: [...protocol, "server", "server/internal"],
  checker: [...protocol, "node:fs"],
  guard: ["node:fs"],
  "conformance-runner": [...neutral, "node:fs"],
  cli: [...client, "server", "server/node", "checker", "conformance-runner", "node:fs"],
};
const ours = packages.flatMap(({ entries }) => entries.map(({ specifier }) => specifier));
const specifiers = [...ours, "rxjs", "node:fs", "../../shims/src/index.js", "development-only"];

const folder = mkdtempSync(join(tmpdir(), "runwire-imports-"));
let diagnostics;

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

const isRefused = (path) => diagnostics.some((one) => one.location.path.replaceAll("\\", "/") === path);

beforeAll(() => {
  cpSync(join(root, "biome.json"), join(folder, "biome.json"));
  for (const { folder: name } of packages) {
    for (const [index, specifier] of specifiers.entries())
      write(`packages/${name}/src/${index}.ts`, `import { x } from "${specifier}";\n\nx();\n`);
    // Declaring a dependency must not be enough to turn an import round.
    const declared = [...packages.map(({ manifest }) => manifest.name), "rxjs"];
    writeJson(join(folder, "packages", name, "package.json"), {
      dependencies: Object.fromEntries(declared.map((one) => [one, "*"])),
      devDependencies: { "development-only": "*" },
    });
  }
  write("packages/server/src/node.ts", 'import { once } from "node:events";\n\nonce();\n');
  write("packages/server/src/index.ts", 'export { x } from "./node.js";\n');
  write("packages/server/src/global.ts", 'Buffer.from("");\n');
  write("packages/shims/src/type.ts", 'export type { Thread } from "@runwire/client";\n');
  write("packages/shims/src/dynamic.ts", 'await import("@runwire/client");\n');
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--vcs-enabled=false", "--reporter=json", "--max-diagnostics=none"];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).stdout));
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(packages)("the linter lets $folder import only what lies below it", ({ folder: name }) => {
  const accepted = specifiers.filter((_, index) => !isRefused(`packages/${name}/src/${index}.ts`));
  expect(accepted.map((one) => one.replace("@runwire/", "")).sort()).toEqual(allowed[name].toSorted());
});

test("Node-only code stays behind its subpath", () => {
  expect(isRefused("packages/server/src/node.ts")).toBe(false);
  expect(isRefused("packages/server/src/index.ts")).toBe(true);
  expect(isRefused("packages/server/src/global.ts")).toBe(true);
});

test.each(["type", "dynamic"])("a %s import counts too", (kind) => {
  expect(isRefused(`packages/shims/src/${kind}.ts`)).toBe(true);
});

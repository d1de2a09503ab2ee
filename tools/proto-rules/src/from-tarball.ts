// Installs @runwire/guard from its tarball into an empty git repository, and uses it as its README says.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROTO = `syntax = "proto3";
package shop;
enum Status {
  OPEN = 0;
  PAID = 1;
  SENT = 2;
}
message Order {
  map<string, int32> counts = 1;
}
service Shop {
  rpc Get(Order) returns (Order);
  rpc Watch(Order) returns (stream Order);
}
`;

const edits: [name: string, find: string, replacement: string, status: number, output: RegExp][] = [
  ["accepts an appended field", "counts = 1;", "counts = 1; bytes note = 2;", 0, /\+ field shop.Order.note/],
  ["refuses a reordered enum", "PAID = 1;\n  SENT = 2;", "SENT = 2;\n  PAID = 1;", 1, /Status was reordered/],
  ["refuses a retyped map", "int32>", "int64>", 1, /shop.Order.counts was retyped/],
  ["refuses a removed method", "rpc Get(Order) returns (Order);", "", 1, /shop.Shop.Get was removed/],
];

const temp = mkdtempSync(join(tmpdir(), "runwire-guard-"));
const repository = join(temp, "repository");
const file = join(repository, "proto/shop.proto");

function run(cwd: string, command: string, ...args: string[]): void {
  execFileSync(command, args, { cwd, stdio: "pipe", encoding: "utf8" });
}

function expectGuard(args: string[], status: number, output: RegExp): void {
  const command = join(repository, "node_modules/.bin/runwire-guard");
  const ran = spawnSync(command, args, { cwd: repository, encoding: "utf8" });
  assert.match(`${ran.stdout}${ran.stderr}`, output);
  assert.equal(ran.status, status);
}

function install(): void {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const pnpm = ["-y", "--prefer-offline", packageManager, "--filter=@runwire/guard"];
  const tarball = join(temp, "guard.tgz");
  run(".", "npx", ...pnpm, "run", "build");
  run(".", "npx", ...pnpm, "pack", "--out", tarball);
  mkdirSync(join(repository, "proto"), { recursive: true });
  run(repository, "git", "init");
  writeFileSync(join(repository, "package.json"), "{}\n");
  run(repository, "npm", "install", "--no-audit", "--save-dev", tarball);
}

try {
  install();
  writeFileSync(file, PROTO);
  expectGuard(["--proto", "proto"], 2, /runwire-guard init/);
  expectGuard(["init", "--proto", "proto"], 0, /Wrote proto\/ledger.txt/);
  for (const [name, find, replacement, status, output] of edits) {
    writeFileSync(file, PROTO.replace(find, replacement));
    expectGuard(["--proto", "proto"], status, output);
    console.log(`ok     ${name}`);
  }
  console.log(`${edits.length} passed, 0 failed`);
} finally {
  rmSync(temp, { recursive: true });
}

// Every check that needs only Node. A step that fails does not stop the others.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, install, node, tool } from "./workspace.js";

const total = { passed: 0, failed: 0 };

/**
 * Runs vitest, and adds its tests to the total.
 * @returns {Promise<number>} the exit code
 */
async function tests() {
  const folder = mkdtempSync(join(tmpdir(), "runwire-test-"));
  const file = join(folder, "report.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`];
  const code = await node("node_modules/vitest/vitest.mjs", ["run", ...reporters]);
  if (existsSync(file)) {
    const report = JSON.parse(readFileSync(file, "utf8"));
    total.passed += report.numPassedTests;
    total.failed += report.numFailedTests;
  }
  rmSync(folder, { recursive: true });
  return code;
}

const steps = {
  lint: () => node("node_modules/@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]),
  types: () => node("node_modules/typescript/bin/tsc"),
  build: () => build(["--continue"]),
  api: () => tool("tools/release/src/commands/api.ts", ["--check"]),
  docs: () => tool("tools/release/src/commands/docs.ts"),
  knip: () => node("tools/release/node_modules/knip/bin/knip.js", ["--no-progress"]),
  guard: () => tool("tools/guard/src/main.ts"),
  eras: () => tool("tools/kills/src/eras.ts"),
  tests,
  kills: () => tool("tools/kills/src/main.ts"),
  size: () => tool("tools/bench/src/check-size.ts"),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(steps, name));
if (unknown !== undefined) {
  console.error(`There is no step ${JSON.stringify(unknown)}. The steps: ${Object.keys(steps).join(", ")}.`);
  process.exit(2);
}

await install();
const summary = [];
for (const name of asked.length > 0 ? asked : Object.keys(steps)) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  const before = { ...total };
  const ok = (await steps[name]()) === 0;
  // A step that counted nothing itself, or failed without a failing test, counts as one.
  const column = ok ? "passed" : "failed";
  if (total[column] === before[column]) total[column]++;
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  summary.push(`${ok ? "ok    " : "FAILED"} ${name.padEnd(6)} ${seconds.padStart(6)} s`);
}
console.log(`\n${summary.join("\n")}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;

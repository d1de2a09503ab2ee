// Every check that needs only Node: `npm test -- [STEP...] [--force]`. Flags go to the build, which is cached.
// The last line is the count that `.ci/run` reads.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, install, node, root, tool } from "./workspace.js";

const flags = process.argv.slice(2).filter((argument) => argument.startsWith("-"));
const asked = process.argv.slice(2).filter((argument) => !argument.startsWith("-"));
const testReport = join(root, "reports/vitest.json");

/** Each step resolves with its exit code. */
const steps = {
  build: () => build(flags),
  lint: () => node("node_modules/@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]),
  types: () => node("node_modules/typescript/bin/tsc"),
  api: () => tool("tools/release/src/commands/api.ts", ["--check"]),
  docs: () => tool("tools/release/src/commands/docs.ts"),
  knip: () => node("tools/release/node_modules/knip/bin/knip.js", ["--no-progress"]),
  guard: () => tool("tools/proto-rules/src/main.ts"),
  eras: () => tool("tools/kills/src/eras.ts"),
  tests: () =>
    node("node_modules/vitest/vitest.mjs", [
      "run",
      "--reporter=default",
      "--reporter=json",
      `--outputFile.json=${testReport}`,
    ]),
  kills: () => tool("tools/kills/src/main.ts"),
  size: () => tool("tools/bench/src/check-size.ts"),
};
const NEED_THE_BUILD = ["api", "docs", "tests"];

const names = Object.keys(steps);
const unknown = asked.find((step) => !names.includes(step));
if (unknown !== undefined) {
  console.error(`There is no step ${JSON.stringify(unknown)}. The steps: ${names.join(", ")}.`);
  process.exit(2);
}
if (asked.some((step) => NEED_THE_BUILD.includes(step))) asked.push("build");

await install();
rmSync(testReport, { force: true });

let passed = 0;
let failed = 0;
const failures = [];
// The tests and the kills each use every core, so the steps take turns.
for (const name of names.filter((step) => asked.length === 0 || asked.includes(step))) {
  console.log(`\n---- ${name}`);
  const hasPassed = (await steps[name]()) === 0;
  // A step counts as one, except that each of vitest's tests counts for itself.
  const tests =
    name === "tests" && existsSync(testReport) ? JSON.parse(readFileSync(testReport, "utf8")) : {};
  passed += tests.numPassedTests ?? Number(hasPassed);
  if (hasPassed) continue;
  // Vitest can fail with no failed test, as when a file does not load.
  failed += tests.numFailedTests || 1;
  failures.push(name);
}
if (failed > 0) console.log(`\nTo run the steps that failed again: npm test -- ${failures.join(" ")}`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

// Every check that needs only Node: `npm test -- [STEP...] [--force]`. Turbo runs the tasks of turbo.json, and
// skips one that has passed on the same files. This adds the closing count, which `.ci/run` reads.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install, root, turbo } from "./workspace.js";

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));
// By step: `lint` is the task `//#check:lint`, where `//#` is how turbo names a script of the root package.
const tasks = new Map(
  Object.keys(readJson("turbo.json").tasks).map((task) => [task.replace("//#check:", ""), task]),
);

const flags = process.argv.slice(2).filter((argument) => argument.startsWith("-"));
const asked = process.argv.slice(2).filter((argument) => !argument.startsWith("-"));
const unknown = asked.find((step) => !tasks.has(step));
if (unknown !== undefined) {
  console.error(`There is no step ${JSON.stringify(unknown)}. The steps: ${[...tasks.keys()].join(", ")}.`);
  process.exit(2);
}

await install();
const summaries = ".turbo/runs";
const testReport = "reports/vitest.json";
for (const stale of [summaries, testReport]) rmSync(join(root, stale), { recursive: true, force: true });

const chosen = asked.length > 0 ? asked.map((step) => tasks.get(step)) : [...tasks.values()];
// The tests and the kills each use every core, so the tasks take turns.
const code = await turbo([...chosen, "--continue=always", "--concurrency=1", "--summarize", ...flags]);
if (!existsSync(join(root, summaries))) process.exit(code);

// A task counts as one, except that each of vitest's tests counts for itself.
const ran = readJson(summaries, readdirSync(join(root, summaries))[0]).tasks;
const tests = existsSync(join(root, testReport)) ? readJson(testReport) : undefined;
const total = { passed: tests?.numPassedTests ?? 0, failed: tests?.numFailedTests ?? 0 };
for (const { task, execution } of ran) {
  if (!execution) continue;
  const column = execution.exitCode === 0 ? "passed" : "failed";
  // Vitest can fail with no failed test, as when a file does not load. Then its task counts as the failure.
  const isCounted = task === "check:tests" && (column === "passed" || tests?.numFailedTests > 0);
  if (!isCounted) total[column]++;
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = code === 0 ? 0 : 1;

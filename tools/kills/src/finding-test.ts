// Runs the test that a finding names, with its row and without it.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "./source.js";

interface Counts {
  numPassedTests: number;
  numFailedTests: number;
}

const CONFIG = "tools/kills/src/without-row.config.ts";

function runTests(file: string, withoutRow: string): Promise<Counts> {
  const args = ["node_modules/vitest/vitest.mjs", "run", "--config", CONFIG, "--reporter=json", "--silent"];
  const env = { ...process.env, RUNWIRE_TEST_FILE: file, RUNWIRE_WITHOUT_ROW: withoutRow };
  return new Promise((resolve, reject) => {
    // A red test makes vitest exit with 1, so only a missing report is an error.
    execFile(process.execPath, args, { cwd: ROOT, env, maxBuffer: Infinity }, (_, stdout, stderr) => {
      const report = stdout.split("\n").find((line) => line.startsWith('{"num'));
      if (report) resolve(JSON.parse(report));
      else reject(new Error(`vitest could not run ${file}: ${stderr}`));
    });
  });
}

/** Why the file does not show that the row works, if it does not. */
export async function refuteTest(test: string, shim: string): Promise<string | undefined> {
  if (!existsSync(join(ROOT, test))) return `its test ${test} does not exist`;
  const file = posix.normalize(test);
  if (!/^packages\/[^/]+\/test\/.+\.test\.tsx?$/.test(file)) {
    return `its test ${test} is no test file of a package. Name one that goes red without the row`;
  }
  const [whole, without] = await Promise.all([runTests(file, ""), runTests(file, shim)]);
  if (whole.numFailedTests > 0 || whole.numPassedTests === 0) return `its test ${test} does not pass`;
  if (without.numFailedTests === 0) return `its test ${test} stays green without the row`;
  return undefined;
}

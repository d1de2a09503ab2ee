// What any command on top of the guard does: tell CI from a desk, print, and choose the exit code.
import { guard, type Options } from "./guard.js";
import type { Project } from "./project.js";
import { printable, report } from "./report.js";

export function isCi(): boolean {
  const { CI = "", GITHUB_ACTIONS } = process.env;
  return GITHUB_ACTIONS === "true" || !["", "0", "false"].includes(CI.toLowerCase());
}

/** Judges the project and prints the verdict. The exit code is 1 if there are findings. */
export function judge(project: Project, options: Options): void {
  const verdict = guard(project, options);
  console.log(report(verdict, project, options.ci ?? false));
  process.exitCode = verdict.findings.length > 0 ? 1 : 0;
}

/** Runs a command's body. Whatever it throws is one line on stderr, and exit code 2. */
export async function runCommand(body: () => void | Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(`guard: ${printable(error instanceof Error ? error.message : String(error))}`);
    process.exitCode = 2;
  }
}

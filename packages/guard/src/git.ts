// The questions that the guard asks of git.
import { type SpawnSyncReturns, spawnSync } from "node:child_process";

type Extras = { input?: string; env?: Record<string, string> };

function run(folder: string, args: string[], { input, env: extra }: Extras = {}): SpawnSyncReturns<string> {
  // A folder's name is never a pattern, and `repositoryOf` reads git's English.
  const env = { ...process.env, GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C", ...extra };
  return spawnSync("git", args, {
    cwd: folder,
    env,
    input,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
}

/** git's output, where failing would otherwise pass for having no history. */
export function gitOrThrow(folder: string, args: string[], extras?: Extras): string {
  const { status, stdout, stderr } = run(folder, args, extras);
  if (status !== 0) throw new Error(`git ${args[0]} failed: ${stderr?.trim()}`);
  return stdout.replace(/\n$/, "");
}

/** git's output without its last line end, or `undefined` if it fails or is not installed. */
export function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout } = run(folder, args);
  return status === 0 ? stdout.replace(/\n$/, "") : undefined;
}

/**
 * The top of the checkout that holds a folder, or `undefined` if there is none or no git. Throws if git
 * refuses to read the checkout, as it does another user's: that must not pass for having no history.
 */
export function repositoryOf(folder: string): string | undefined {
  const { status, stdout, stderr, error } = run(folder, ["rev-parse", "--show-toplevel"]);
  if (status === 0) return stdout.replace(/\n$/, "");
  if (error || stderr.includes("not a git repository")) return undefined;
  throw new Error(`git cannot read this repository: ${stderr.trim()}`);
}

export function commitOf(root: string, ref: string): string | undefined {
  return git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}

/** Whether a shallow clone has left out the parents of a commit that seems to have none. */
export function isCutOff(root: string, commit: string): boolean {
  const [header = ""] = git(root, "cat-file", "commit", commit)?.split("\n\n") ?? [];
  return /^parent /m.test(header) && commitOf(root, `${commit}^`) === undefined;
}

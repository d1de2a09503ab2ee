import { spawnSync } from "node:child_process";
import { LEDGER } from "./ledger.js";

/** The commit that holds what has been released. */
export type Base = { commit: string; label: string; ledger: string };

/** git's output, or `undefined` if it fails or is not installed. */
export function git(root: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  return status === 0 ? stdout : undefined;
}

function commitOf(root: string, ref: string): string | undefined {
  return git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`)?.trim();
}

function defaultBase(root: string): [label: string, commit: string | undefined] | undefined {
  const head = commitOf(root, "HEAD");
  if (head === undefined) return undefined;
  // Given both, git picks the later fork, so a main that is behind its remote makes no drafts.
  const mains = ["refs/heads/main", "refs/remotes/origin/main"].flatMap((ref) => commitOf(root, ref) ?? []);
  const fork = mains.length === 0 ? head : git(root, "merge-base", head, ...mains)?.trim();
  if (fork !== head) return ["the merge base with main", fork];
  // Only proto/ counts: a stray file elsewhere must not make a commit its own base.
  const isClean = git(root, "status", "--porcelain", "--untracked-files=all", "--", "proto") === "";
  return isClean ? ["HEAD^", commitOf(root, "HEAD^")] : ["HEAD", head];
}

/** The base, or the reason that there is none. */
export function findBase(root: string, against: string | undefined): Base | string {
  const found = against === undefined ? defaultBase(root) : ([against, commitOf(root, against)] as const);
  if (found === undefined) return "this is not a git checkout with a commit";
  const [label, commit] = found;
  if (commit === undefined) {
    if (against === undefined) return `the clone's history does not reach ${label}`;
    throw new Error(`--against ${against}: git knows no such commit here.`);
  }
  const ledger = git(root, "show", `${commit}:./${LEDGER}`);
  if (ledger !== undefined) return { commit, label, ledger };
  // Deleting the ledger in one commit must not let the next one bring back another.
  const deletion = git(root, "rev-list", "--max-count=1", commit, "--", LEDGER)?.trim();
  const before = deletion ? findBase(root, `${deletion}^`) : undefined;
  return typeof before === "object"
    ? { ...before, label: "the last commit with a ledger" }
    : `${label} has no ledger`;
}

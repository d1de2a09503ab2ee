// Finds the ledger that says what has been released. It is read from git, so that a proto and a ledger
// that were edited together do not agree their way past the guard.
import { isLawfulSuccessor } from "./breaks.js";
import { commitOf, git, isCutOff, repositoryOf } from "./git.js";
import { type Base, type Line, linesOf } from "./ledger.js";
import { ledgerOf, type Project } from "./project.js";

export const HOW_TO_FETCH =
  "Run `git fetch --unshallow`, or give actions/checkout the option `fetch-depth: 0`.";

export type History = {
  base?: Base;
  /** Why history was not checked, or not all of it. */
  gap?: string;
  /** Whether fetching would close the gap. */
  isShallow?: boolean;
};

type Start = { label: string; commit: string };

/** The branch that releases are made from, and its commits here and on the remote. */
function findMainline(root: string): { name: string; commits: string[] } | undefined {
  const remoteDefault = git(root, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  // `main` goes first because a clone of a working copy takes whatever was checked out there for the default.
  for (const name of ["main", remoteDefault?.replace("refs/remotes/origin/", ""), "master", "trunk"]) {
    if (name === undefined) continue;
    const refs = [`refs/heads/${name}`, `refs/remotes/origin/${name}`];
    const commits = refs.flatMap((ref) => commitOf(root, ref) ?? []);
    if (commits.length > 0) return { name, commits };
  }
  return undefined;
}

/** The newest commit that can count as released. Without a mainline, the branch at hand is taken for it. */
function findStart({ root, proto }: Project, head: string, isWriting: boolean): Start {
  const mainline = findMainline(root);
  // Given both commits, git picks the later fork, so a branch that is behind its remote makes no drafts.
  const fork = mainline && git(root, "merge-base", head, ...mainline.commits);
  if (mainline && fork !== undefined && fork !== head) {
    return { label: `the merge base with ${mainline.name}`, commit: fork };
  }
  // A commit is judged against its parent, so that its waivers and additions are shown. Only edits to
  // the proto's folder make it the base: a stray file elsewhere must not.
  const isClean = git(root, "status", "--porcelain", "--untracked-files=all", "--", proto) === "";
  const parent = isClean && !isWriting ? commitOf(root, "HEAD^") : undefined;
  return parent ? { label: "HEAD^", commit: parent } : { label: "HEAD", commit: head };
}

function ledgerAt(project: Project, commit: string): Line[] {
  const file = ledgerOf(project);
  return linesOf(git(project.root, "cat-file", "blob", `${commit}:./${file}`) ?? "", file);
}

/** The commits that changed the ledger on the way to `commit`, oldest first. A merged branch counts as one. */
function changesUpTo(project: Project, commit: string): string[] {
  const listed = git(
    project.root,
    "rev-list",
    "--first-parent",
    "--reverse",
    commit,
    "--",
    ledgerOf(project),
  );
  if (listed === undefined) throw new Error(`git could not list the commits before ${commit}.`);
  return listed === "" ? [] : listed.split("\n");
}

/**
 * Replays the ledger's history. A version that broke the one before, or deleted it, released nothing, however
 * many commits have followed: the last lawful version stays in force until the break is undone or waived.
 */
function replay(project: Project, changes: string[], start: Start): Base | undefined {
  let base: Base | undefined;
  for (const commit of changes) {
    const lines = ledgerAt(project, commit);
    if (isLawfulSuccessor(project, base?.lines ?? [], lines)) {
      base = { commit, label: "the last commit with a lawful ledger", lines };
    }
  }
  return base && base.commit === changes.at(-1) ? { ...base, ...start } : base;
}

function namedHistory(project: Project, against: string): History {
  const commit = commitOf(project.root, against);
  if (commit === undefined) {
    const isShallow = git(project.root, "rev-parse", "--is-shallow-repository") === "true";
    const advice = isShallow ? ` The clone is shallow. ${HOW_TO_FETCH}` : "";
    throw new Error(`--against ${against}: git knows no such commit here.${advice}`);
  }
  // The user vouches for this commit, so its ledger is taken as it stands.
  const lines = ledgerAt(project, commit);
  if (lines.length > 0) return { base: { commit, label: against, lines } };
  return historyUpTo(project, { label: against, commit });
}

function historyUpTo(project: Project, start: Start): History {
  const changes = changesUpTo(project, start.commit);
  const base = replay(project, changes, start);
  // The oldest commit of a shallow clone seems to add every file, so it is the first change if it has a ledger.
  if (changes[0] !== undefined && isCutOff(project.root, changes[0])) {
    return { base, gap: "the clone is too shallow to hold the ledger's history", isShallow: true };
  }
  return base ? { base } : { gap: `${start.label} has no ledger` };
}

export function readHistory(project: Project, against: string | undefined, isWriting: boolean): History {
  const isCheckout = repositoryOf(project.root) !== undefined;
  if (against !== undefined) return namedHistory(project, against);
  const head = isCheckout ? commitOf(project.root, "HEAD") : undefined;
  if (head === undefined) return { gap: "this is not a git checkout with a commit" };
  return historyUpTo(project, findStart(project, head, isWriting));
}

// Finds the ledger that says what has been released. It is read from git, so that a proto and a ledger
// that were edited together do not agree their way past the guard.
import { isLawfulSuccessor } from "./breaks.js";
import { commitOf, git, gitOrThrow, isCutOff, repositoryOf } from "./git.js";
import { keywordOf, type Line, lostLines } from "./ledger.js";
import { findMainline, findStart, type Start } from "./mainline.js";
import { type Base, linesToKeep, withMerge } from "./merges.js";
import { openPast, type Past, type Version } from "./past.js";
import type { Project } from "./project.js";

export const HOW_TO_FETCH =
  "Run `git fetch --unshallow`, or give actions/checkout the option `fetch-depth: 0`.";

export type History = {
  base?: Base;
  /** Why history was not checked, or not all of it. */
  gap?: string;
  /** Whether fetching would close the gap. */
  isShallow?: boolean;
};

/** `remote` is the newest commit that the mainline has published, if it has a remote. */
type Repository = { project: Project; past: Past; remote: string | undefined };

/** A commit of the mainline, or a merge that is under way and has no commit yet. */
type Step = { commit?: string; parent?: string; others: string[] };

function follows(project: Project, base: Base | undefined, later: Line[]): boolean {
  return isLawfulSuccessor(project, base ? linesToKeep(base, later) : [], later);
}

function baseAt(commit: string, label: string, { file }: Version, lines: Line[]): Base {
  return { commit, label, file, lines, sides: [], drafts: [] };
}

/** What is released once `other` is merged into `parent`. */
function merged({ project, past, remote }: Repository, base: Base, parent: string, other: string): Base {
  const sharedBy = (one: string, another: string): Line[] =>
    past.ledgerAt(git(project.root, "merge-base", one, another));
  const [fork, theirs] = [sharedBy(parent, other), past.ledgerAt(other)];
  if (!follows(project, { ...base, lines: fork, sides: [] }, theirs)) return base;
  // With no remote nobody pulls, so what is merged in is a branch.
  const published = remote ? [...sharedBy(parent, remote), ...sharedBy(other, remote)] : base.lines;
  return withMerge(base, { fork, theirs, published });
}

/** Format 1 held a merge to its first parent alone, and what was published under that rule stands. */
function isOldMerge({ project, remote }: Repository, commit: string, lines: Line[]): boolean {
  if (lines.some((line) => keywordOf(line) === "format")) return false;
  return remote === undefined || git(project.root, "merge-base", commit, remote) === commit;
}

/**
 * Replays the ledger's history. A version that broke the one before, or deleted it, released nothing, however
 * many commits have followed: the last lawful version stays in force until the break is undone or waived.
 */
function historyUpTo(repository: Repository, start: Start): History {
  const { project, past } = repository;
  const listed = gitOrThrow(project.root, [
    "rev-list",
    "--first-parent",
    "--parents",
    "--reverse",
    start.commit,
  ]);
  const chain = listed.split("\n").map((line) => line.split(" "));
  const versions = past.versionsAt([...chain.flat(), ...Object.values(start.merge ?? {}).flat()]);
  const blobOf = (commit = ""): string | undefined => versions.get(commit)?.blob;
  const replayed = new Set<string | undefined>([undefined]);
  const mergedBy = ({ others }: Step): string[] => others.filter((other) => !replayed.has(blobOf(other)));

  function withOtherParents(base: Base, step: Step): Base {
    const { commit, parent = "" } = step;
    if (mergedBy(step).length === 0) return base;
    const lines = past.read(versions.get(commit ?? ""));
    if (commit && isOldMerge(repository, commit, lines)) return base;
    // Most merges take the ledger of a branch that was up to date, which leaves nothing to settle.
    const keepsOurs = lostLines(base.lines, lines).length === 0;
    return mergedBy(step)
      .filter((other) => !(keepsOurs && blobOf(other) === blobOf(commit)))
      .reduce((sum, other) => merged(repository, sum, parent, other), base);
  }

  let base: Base | undefined;
  let isBaseCurrent = false;
  for (const [commit = "", parent, ...others] of chain) {
    const step = { commit, parent, others };
    if (blobOf(commit) === blobOf(parent) && mergedBy(step).length === 0) continue;
    base &&= withOtherParents(base, step);
    const version = versions.get(commit);
    const lines = past.read(version);
    isBaseCurrent = follows(project, base, lines);
    if (version && isBaseCurrent)
      base = baseAt(commit, "the last commit with a lawful ledger", version, lines);
    replayed.add(version?.blob);
  }
  const latest = versions.get(start.commit);
  if (base && latest && isBaseCurrent) base = baseAt(start.commit, start.label, latest, base.lines);
  if (base && start.merge) base = withOtherParents(base, { ...start.merge, parent: start.commit });

  const [oldest = ""] = chain[0] ?? [];
  if (versions.has(oldest) && isCutOff(project.root, oldest)) {
    return { base, gap: "the clone is too shallow to hold the ledger's history", isShallow: true };
  }
  return base ? { base } : { gap: `${start.label} has no ledger` };
}

function namedCommit({ root }: Project, against: string): string {
  const commit = commitOf(root, against);
  if (commit !== undefined) return commit;
  const isShallow = git(root, "rev-parse", "--is-shallow-repository") === "true";
  const advice = isShallow ? ` The clone is shallow. ${HOW_TO_FETCH}` : "";
  throw new Error(`--against ${against}: git knows no such commit here.${advice}`);
}

/** `ownTypes` names the proto's types, by which its ledger is known in a folder that it has left. */
export function readHistory(
  project: Project,
  { against, write = false }: { against?: string; write?: boolean },
  ownTypes: () => string[],
): History {
  const { root } = project;
  const isCheckout = repositoryOf(root) !== undefined;
  const named = against === undefined ? undefined : { label: against, commit: namedCommit(project, against) };
  const tip = named?.commit ?? (isCheckout ? commitOf(root, "HEAD") : undefined);
  if (tip === undefined) return { gap: "this is not a git checkout with a commit" };

  const mainline = findMainline(root);
  const start: Start = named ?? findStart(project, tip, mainline, write);
  const past = openPast(project, [start.commit, ...(start.merge?.others ?? [])], ownTypes);
  // The user vouches for a named commit, so its ledger is taken as it stands.
  const version = named && past.versionsAt([tip]).get(tip);
  const lines = past.read(version);
  if (version && lines.length > 0) return { base: baseAt(tip, start.label, version, lines) };
  return historyUpTo({ project, past, remote: mainline?.remote }, start);
}

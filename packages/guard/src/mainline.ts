// Which commits can count as released.
import { commitOf, git } from "./git.js";
import type { Project } from "./project.js";

/** The branch that releases are made from, and its commits here and on the remote. */
export type Mainline = { name: string; local?: string; remote?: string };

export type Start = {
  label: string;
  commit: string;
  /** The merge that is being judged, whose first parent is `commit`. It has no commit while it is under way. */
  merge?: { commit?: string; others: string[] };
};

export function findMainline(root: string): Mainline | undefined {
  const remoteDefault = git(root, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  // `main` goes first because a clone of a working copy takes whatever was checked out there for the default.
  for (const name of ["main", remoteDefault?.replace("refs/remotes/origin/", ""), "master", "trunk"]) {
    if (name === undefined) continue;
    const local = commitOf(root, `refs/heads/${name}`);
    const remote = commitOf(root, `${name}@{upstream}`) ?? commitOf(root, `refs/remotes/origin/${name}`);
    if (local ?? remote) return { name, local, remote };
  }
  return undefined;
}

/** Given both commits, git picks the later fork, so a branch that is behind its remote makes no drafts. */
function forkOf(root: string, commit: string, { local, remote }: Mainline): string | undefined {
  return git(root, "merge-base", commit, ...[local ?? [], remote ?? []].flat());
}

/** The newest commit that can count as released. Without a mainline, the branch at hand is taken for it. */
export function findStart(
  { root, proto }: Project,
  head: string,
  mainline: Mainline | undefined,
  isWriting: boolean,
): Start {
  const merging = commitOf(root, "MERGE_HEAD");
  const fork = mainline && forkOf(root, head, mainline);
  if (mainline && fork !== undefined && fork !== head) {
    // A branch that is merging the mainline in is held to what it will have once that is committed.
    const incoming = merging && forkOf(root, merging, mainline);
    const isLater = incoming !== undefined && git(root, "merge-base", fork, incoming) === fork;
    return { label: `the merge base with ${mainline.name}`, commit: isLater ? incoming : fork };
  }
  if (merging) return { label: "HEAD", commit: head, merge: { others: [merging] } };
  // A commit is judged against its parent, so that its waivers and additions are shown. Only edits to
  // the proto's folder make it the base: a stray file elsewhere must not.
  const isClean = git(root, "status", "--porcelain", "--untracked-files=all", "--", proto) === "";
  const [parent, ...others] =
    isClean && !isWriting ? (git(root, "rev-parse", "HEAD^@") ?? "").split("\n") : [];
  return parent
    ? { label: "HEAD^", commit: parent, merge: { commit: head, others } }
    : { label: "HEAD", commit: head };
}

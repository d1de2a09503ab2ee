// Reads the ledger and the proto as earlier commits had them, wherever their folder was then.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { compile } from "./buf.js";
import { describe } from "./describe.js";
import { git, gitOrThrow } from "./git.js";
import { type Entry, type Line, linesOf } from "./ledger.js";
import { ledgerOf, type Project } from "./project.js";

/** The ledger in one commit. */
export type Version = { blob: string; file: string };

export type Past = {
  /** For those of the commits that have a ledger. */
  versionsAt(commits: string[]): Map<string, Version>;
  read(version: Version | undefined): Line[];
  ledgerAt(commit: string | undefined): Line[];
};

/** The messages, enums and services that a ledger's lines name. */
export function typesIn(lines: Line[]): string[] {
  return lines.flatMap(({ text }) => /^(?:message|enum|service) (\S+)/.exec(text)?.[1] ?? []);
}

/** The ledgers that are gone from the working tree and had one of our types, newest first: ours, before a move. */
function formerFiles(project: Project, tips: string[], ownTypes: () => string[]): string[] {
  const { root } = project;
  const flags = ["--first-parent", "--diff-filter=A", "--no-renames", "--relative", "--name-only", "-z"];
  const log = gitOrThrow(root, ["log", ...flags, "--format=%x01%H", ...tips, "--", ":(glob)**/ledger.txt"], {
    env: { GIT_LITERAL_PATHSPECS: "0" },
  });
  const gone = log.split("\x01").flatMap((record) => {
    const [commit, ...files] = record.split(/\0\n?/).filter(Boolean);
    return files.filter((file) => !existsSync(join(root, file))).map((file) => ({ commit, file }));
  });
  if (gone.length === 0) return [];
  const own = new Set(ownTypes());
  return gone
    .filter(({ commit, file }) => {
      const lines = linesOf(git(root, "cat-file", "blob", `${commit}:./${file}`) ?? "", file);
      return typesIn(lines).some((type) => own.has(type));
    })
    .map(({ file }) => file);
}

export function openPast(project: Project, tips: string[], ownTypes: () => string[]): Past {
  const { root } = project;
  const files = [...new Set([ledgerOf(project), ...formerFiles(project, tips, ownTypes)])];

  function versionsAt(commits: string[]): Map<string, Version> {
    const asked = [...new Set(commits)].flatMap((commit) => files.map((file) => ({ commit, file })));
    const input = asked.map(({ commit, file }) => `${commit}:./${file}\n`).join("");
    const answers = gitOrThrow(root, ["cat-file", "--batch-check=%(objectname)"], { input }).split("\n");
    const versions = new Map<string, Version>();
    for (const [index, { commit, file }] of asked.entries()) {
      const blob = answers[index] as string;
      if (!blob.endsWith(" missing") && !versions.has(commit)) versions.set(commit, { blob, file });
    }
    return versions;
  }

  const read = (version: Version | undefined): Line[] =>
    version ? linesOf(gitOrThrow(root, ["cat-file", "blob", version.blob]), ledgerOf(project)) : [];

  return { versionsAt, read, ledgerAt: (commit) => (commit ? read(versionsAt([commit]).get(commit)) : []) };
}

/** The facts of the proto that stood beside a commit's ledger, or none if it no longer compiles. */
export function factsAt(project: Project, { commit, file }: { commit: string; file: string }): Entry[] {
  const temp = mkdtempSync(join(tmpdir(), "runwire-guard-"));
  try {
    // An index of its own leaves the user's alone.
    const env = { GIT_INDEX_FILE: join(temp, "index") };
    gitOrThrow(project.root, ["read-tree", commit], { env });
    const paths = gitOrThrow(project.root, ["ls-files", "-z"], { env }).split("\0");
    const input = paths.filter((path) => /\.proto$|(^|\/)buf\.[\w.]+$/.test(path)).join("\0");
    const root = join(temp, "tree");
    gitOrThrow(project.root, ["checkout-index", `--prefix=${root}/`, "--stdin", "-z"], { env, input });
    const compiled = compile({ ...project, root, proto: posix.dirname(file) });
    return Array.isArray(compiled) ? [] : describe(compiled, project.options);
  } catch {
    // Its imports may have come from a submodule or a download.
    return [];
  } finally {
    rmSync(temp, { recursive: true, force: true });
  }
}

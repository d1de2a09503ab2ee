// The ledger in the working tree: reading and writing it, and the ways in which it can fall short.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkEnumOrder } from "./enums.js";
import type { Finding } from "./finding.js";
import {
  asWritten,
  type Entries,
  type Line,
  linesOf,
  linesToAppend,
  lostLines,
  type Released,
} from "./ledger.js";
import { type Base, linesToKeep } from "./merges.js";
import { ledgerOf, type Project, shellWord } from "./project.js";

export function readLedger(project: Project): Line[] {
  const path = join(project.root, ledgerOf(project));
  return linesOf(existsSync(path) ? readFileSync(path, "utf8") : "", ledgerOf(project));
}

export function writeLedger(project: Project, lines: string[]): void {
  const header = [
    `# What the proto has released, one fact a line. \`${project.recordWith}\` appends to this file, and`,
    `# the guard holds the proto to it. Only waivers are written by hand: see ${project.manual}.`,
  ];
  writeFileSync(join(project.root, ledgerOf(project)), `${[...header, "", ...lines].join("\n")}\n`);
}

/** Starting a new ledger would accept whatever the proto says today, so only `init` does, and only once. */
export function requireLedger(project: Project, base: Base | undefined, init: boolean | undefined): void {
  const missing = `${ledgerOf(project)} is missing or empty.`;
  if (base) throw new Error(`${missing} ${restoration(project, base)}`);
  if (!init)
    throw new Error(`${missing} Restore it, or start one with \`npx runwire-guard init --proto DIR\`.`);
}

function restoration(project: Project, { commit, file }: Base): string {
  const [hash, ledger] = [commit.slice(0, 12), shellWord(ledgerOf(project))];
  const hasMoved = file !== ledgerOf(project);
  const command = hasMoved
    ? `git show ${hash}:${shellWord(file)} > ${ledger}`
    : `git checkout ${hash} -- ${ledger}`;
  return `Restore it with: ${command}`;
}

/** The lines of a merge's sides are not asked for here, since writing puts them back. */
export function checkNothingIsLost(project: Project, working: Line[], base: Base): Finding[] {
  const lost = lostLines(linesToKeep({ lines: base.lines, sides: [] }, working), working);
  const [first] = lost;
  if (!first) return [];
  const others = lost.length > 1 ? ` (and ${lost.length - 1} more)` : "";
  const problem = `The ledger has lost or changed a line that ${base.label} has${others}: ${first.text}`;
  return [{ ...first.at, problem, instead: `Only append to the ledger. ${restoration(project, base)}` }];
}

/** The finding for a ledger that does not say what the proto says. The order of its drafts does not matter. */
export function findLag(project: Project, recorded: Released, current: Entries): Finding | undefined {
  const [missing] = linesToAppend(recorded, current);
  const name = missing?.split(" ")[1] ?? "";
  const entry = current.get(name) ?? recorded.entries.get(name);
  const instead = `Run \`${project.recordWith}\`, and commit the result.`;
  if (entry)
    return {
      ...entry.at,
      problem: `The ledger is behind the proto. It lacks: ${asWritten(missing ?? "")}`,
      instead,
    };
  const [misplaced] = checkEnumOrder(recorded, current);
  return (
    misplaced && { ...misplaced, problem: `The ledger is behind the proto. ${misplaced.problem}`, instead }
  );
}

/** The finding for a ledger that lacks what a merge brought in, or does not say what it gave up. */
export function findUnsettled(project: Project, needed: Line[], working: Line[]): Finding | undefined {
  const [missing] = lostLines(needed, working);
  if (!missing) return undefined;
  const problem = `The ledger is behind a merge. It lacks: ${asWritten(missing.text)}`;
  return {
    file: ledgerOf(project),
    line: 1,
    problem,
    instead: `Run \`${project.recordWith}\`, and commit the result.`,
  };
}

// One run of the guard: read what is released, compile the proto, compare, and record what was appended.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBreaks } from "./breaks.js";
import { compile } from "./buf.js";
import { describe } from "./describe.js";
import { checkEnumOrder } from "./enums.js";
import type { Finding } from "./finding.js";
import { type History, HOW_TO_FETCH, readHistory } from "./history.js";
import {
  type Base,
  type Entries,
  fold,
  type Line,
  linesOf,
  linesToAppend,
  lostLines,
  type Released,
  waiverOf,
} from "./ledger.js";
import { ledgerOf, type Project, shellWord } from "./project.js";
import { applyWaivers, checkIdleWaivers, newWaivers, trailingWaivers, type Waived } from "./waivers.js";

export type Options = {
  against?: string;
  /** Bring the ledger up to the proto, unless there are findings. */
  write?: boolean;
  /** With `write`, start a ledger if there has never been one. */
  init?: boolean;
  /** A ledger that is behind the proto is a finding. */
  locked?: boolean;
  /** A clone that is too shallow is an error. */
  ci?: boolean;
};

export type Verdict = {
  history: History;
  findings: Finding[];
  waived: Waived[];
  /** The ledger lines that the proto has beyond the base. */
  appended: string[];
  advice: string[];
  ledgerState: "current" | "behind" | "written" | "started";
};

function readLedger(project: Project): Line[] {
  const path = join(project.root, ledgerOf(project));
  return linesOf(existsSync(path) ? readFileSync(path, "utf8") : "", ledgerOf(project));
}

function writeLedger(project: Project, lines: string[]): void {
  const header = [
    `# What the proto has released, one fact a line. \`${project.recordWith}\` appends to this file, and`,
    `# the guard holds the proto to it. Only waivers are written by hand: see ${project.manual}.`,
  ];
  writeFileSync(join(project.root, ledgerOf(project)), `${[...header, "", ...lines].join("\n")}\n`);
}

/** Starting a new ledger would accept whatever the proto says today, so only `init` does, and only once. */
function requireLedger(project: Project, base: Base | undefined, init: boolean | undefined): void {
  const missing = `${ledgerOf(project)} is missing or empty.`;
  if (base) throw new Error(`${missing} ${restoration(project, base)}`);
  if (!init) throw new Error(`${missing} Restore it, or start one with \`runwire-guard init --proto DIR\`.`);
}

function restoration(project: Project, { commit }: Base): string {
  return `Restore it with: git checkout ${commit.slice(0, 12)} -- ${shellWord(ledgerOf(project))}`;
}

function checkNothingIsLost(project: Project, working: Line[], base: Base): Finding[] {
  const lost = lostLines(base.lines, working);
  const [first] = lost;
  if (!first) return [];
  const others = lost.length > 1 ? ` (and ${lost.length - 1} more)` : "";
  const problem = `The ledger has lost or changed a line that ${base.label} has${others}: ${first.text}`;
  return [{ ...first.at, problem, instead: `Only append to the ledger. ${restoration(project, base)}` }];
}

/** The finding for a ledger that does not say what the proto says. The order of its drafts does not matter. */
function findLag(project: Project, recorded: Released, current: Entries): Finding | undefined {
  const [missing] = linesToAppend(recorded, current);
  const name = missing?.split(" ")[1] ?? "";
  const entry = current.get(name) ?? recorded.entries.get(name);
  const instead = `Run \`${project.recordWith}\`, and commit the result.`;
  if (entry) return { ...entry.at, problem: `The ledger is behind the proto. It lacks: ${missing}`, instead };
  const [misplaced] = checkEnumOrder(recorded, current);
  return (
    misplaced && { ...misplaced, problem: `The ledger is behind the proto. ${misplaced.problem}`, instead }
  );
}

/** Judges a project's proto. Throws if it cannot. */
export function guard(project: Project, { against, write = false, init, locked, ci }: Options): Verdict {
  const working = readLedger(project);
  const history = readHistory(project, against, write);
  const { base } = history;
  // Writing is let through, since it starts from the ledger that the clone does have, and judges no commit.
  if (ci && history.isShallow && !write) {
    throw new Error(`History cannot be checked: ${history.gap}. ${HOW_TO_FETCH}`);
  }
  if (working.length === 0) requireLedger(project, base, init);

  // What the working ledger has beyond the base is a waiver, or a draft that writing replaces.
  const releasedLines = base?.lines ?? working.slice(0, working.length - trailingWaivers(working).length);
  const waiverLines = newWaivers(releasedLines, working);
  const waivers = waiverLines.map(waiverOf);
  const released = fold(releasedLines, project.facts?.kinds);
  const lost = base ? checkNothingIsLost(project, working, base) : [];
  // A ledger that has lost lines may no longer add up, and has had its finding.
  const recorded = lost.length > 0 ? released : fold(working, project.facts?.kinds);

  const compiled = compile(project, released);
  if (Array.isArray(compiled)) {
    return {
      history,
      findings: [...compiled, ...lost],
      waived: [],
      appended: [],
      advice: [],
      ledgerState: "behind",
    };
  }
  const facts = [...describe(compiled, project.options), ...(project.facts?.read(recorded.entries) ?? [])];
  const current: Entries = new Map(facts.map((entry) => [entry.name, entry]));
  if (current.size === 0 && working.length === 0)
    throw new Error(`${project.proto} declares nothing to guard.`);

  const breaks = findBreaks(project, released, current);
  const unspent = trailingWaivers(releasedLines).map(waiverOf);
  const { findings, waived } = applyWaivers(breaks, [...waivers, ...unspent]);
  findings.push(...checkIdleWaivers(waivers, breaks), ...lost);
  const used = [...new Set(waived.map(({ waiver }) => waiver))];
  const accepted = { registry: compiled.registry, released, current, waivers: used, base };
  // A break often upsets the project's own review too, which would only add noise.
  if (findings.length === 0) findings.push(...(project.review?.(accepted) ?? []));
  const advice = project.advise?.(accepted) ?? [];

  const appended = linesToAppend(released, current);
  const lag = findLag(project, recorded, current);
  const verdict: Verdict = {
    history,
    findings,
    waived,
    appended,
    advice,
    ledgerState: lag ? "behind" : "current",
  };
  if (!lag || findings.length > 0) return verdict;
  if (!write) return locked ? { ...verdict, findings: [lag] } : verdict;
  writeLedger(project, [...[...releasedLines, ...waiverLines].map(({ text }) => text), ...appended]);
  return { ...verdict, ledgerState: working.length === 0 ? "started" : "written" };
}

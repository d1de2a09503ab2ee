// One run of the guard: read what is released, compile the proto, compare, and record what was appended.
import { findBreaks } from "./breaks.js";
import { compile } from "./buf.js";
import { describe } from "./describe.js";
import type { Finding } from "./finding.js";
import { type History, HOW_TO_FETCH, readHistory } from "./history.js";
import {
  type Entries,
  type Entry,
  FORMAT,
  fold,
  type Line,
  linesToAppend,
  type Released,
  waiverOf,
} from "./ledger.js";
import { linesToKeep, newWithdrawals, withdrawalOf } from "./merges.js";
import { factsAt, typesIn } from "./past.js";
import type { Project } from "./project.js";
import { checkMarks, marksFor, newMarks, withoutUnstable } from "./unstable.js";
import { upgradeOf } from "./upgrade.js";
import { applyWaivers, checkIdleWaivers, newWaivers, trailingWaivers, type Waived } from "./waivers.js";
import {
  checkNothingIsLost,
  findLag,
  findUnsettled,
  readLedger,
  requireLedger,
  writeLedger,
} from "./working.js";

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
  /** With `write`: packages to leave out from now on, and packages to guard from now on. */
  unstable?: string[];
  stable?: string[];
};

export type Verdict = {
  history: History;
  findings: Finding[];
  waived: Waived[];
  /** The ledger lines that the proto has beyond the base. */
  appended: string[];
  /** The ledger lines that give up what one side of a merge had appended. */
  withdrawn: string[];
  advice: string[];
  ledgerState: "current" | "behind" | "written" | "started";
};

function typesOf(project: Project, working: Line[]): string[] {
  if (working.length > 0) return typesIn(working);
  const compiled = compile(project);
  return Array.isArray(compiled) ? [] : describe(compiled).map(({ name }) => name);
}

const byName = (facts: Entry[]): Entries => new Map(facts.map((entry) => [entry.name, entry]));
const textsOf = (lines: Line[]): string[] => lines.map(({ text }) => text);

/** Judges a project's proto. Throws if it cannot. */
export function guard(project: Project, options: Options): Verdict {
  const { write, init, locked, ci } = options;
  const add = (...lines: Line[][]): Released => fold(lines.flat(), project.facts?.kinds);
  const working = readLedger(project);
  const history = readHistory(project, options, () => typesOf(project, working));
  const { base } = history;
  // Writing is let through, since it starts from the ledger that the clone does have, and judges no commit.
  if (ci && history.isShallow && !write) {
    throw new Error(`History cannot be checked: ${history.gap}. ${HOW_TO_FETCH}`);
  }
  if (working.length === 0) requireLedger(project, base, init);

  // What the working ledger has beyond the base is a waiver or a mark, or a draft that writing replaces.
  const kept = base
    ? linesToKeep(base, working)
    : working.slice(0, working.length - trailingWaivers(working).length);
  const drafts = kept.filter((line) => base?.drafts.includes(line));
  const releasedLines = kept.filter((line) => !drafts.includes(line));
  const asReleased = add(releasedLines);
  const lost = base ? checkNothingIsLost(project, working, base) : [];
  // A ledger that has lost lines may no longer add up, and has had its finding.
  const recordedLines = lost.length > 0 ? releasedLines : working;
  const asRecorded = add(recordedLines);

  const compiled = compile(project, asReleased.entries);
  if (Array.isArray(compiled)) {
    const findings = [...compiled, ...lost];
    return { history, findings, waived: [], appended: [], withdrawn: [], advice: [], ledgerState: "behind" };
  }
  const described = describe(compiled, project.options);
  if (described.length === 0 && working.length === 0)
    throw new Error(`${project.proto} declares nothing to guard.`);

  // What format 1 did not record was released as the base's own proto has it.
  const source = byName([
    ...described,
    ...(base && asReleased.format < FORMAT ? factsAt(project, base) : []),
  ]);
  const upgrade = upgradeOf(project, releasedLines, source);
  const recordedUpgrade = upgradeOf(project, recordedLines, source);
  const askedMarks = marksFor(project, asRecorded, described, options);
  const marks = [...newMarks(releasedLines, working), ...askedMarks];
  const released = add(releasedLines, upgrade, marks);
  const recorded = add(recordedLines, recordedUpgrade);
  const ownFacts =
    project.facts?.read({
      registry: compiled.registry,
      released: released.entries,
      recorded: recorded.entries,
    }) ?? [];
  const current = byName([...withoutUnstable(described, released.unstable), ...ownFacts]);

  const breaks = [
    ...checkMarks(asReleased.entries, marks),
    ...findBreaks(project, released, current, asRecorded),
  ];
  const waiverLines = newWaivers(releasedLines, working);
  const waivers = waiverLines.map(waiverOf);
  const unspent = trailingWaivers(releasedLines).map(waiverOf);
  const { findings, waived } = applyWaivers(breaks, [...waivers, ...unspent]);
  findings.push(...checkIdleWaivers(waivers, breaks), ...lost);
  const used = [...new Set(waived.map(({ waiver }) => waiver))];
  const accepted = { registry: compiled.registry, released, current, waivers: used, base };
  // A break often upsets the project's own review too, which would only add noise.
  if (findings.length === 0) findings.push(...(project.review?.(accepted) ?? []));
  const advice = findings.length === 0 ? (project.advise?.(accepted) ?? []) : [];

  const appended = linesToAppend(released, current);
  const before = textsOf([...releasedLines, ...upgrade]);
  const after = [...textsOf([...waiverLines, ...marks]), ...appended];
  const withdrawn = textsOf(newWithdrawals(releasedLines, working));
  const surviving = new Set([...before, ...withdrawn, ...after]);
  const givenUp = drafts.filter(({ text }) => !surviving.has(text));
  const withdrawals = givenUp.map((line) => ({ ...line, text: withdrawalOf(line) }));
  withdrawn.push(...textsOf(withdrawals));

  const lag =
    findLag(project, recorded, current) ??
    findUnsettled(project, [...releasedLines, ...withdrawals], working);
  const ledgerState = lag ? "behind" : "current";
  const verdict: Verdict = { history, findings, waived, appended, withdrawn, advice, ledgerState };
  if (findings.length > 0) return verdict;
  if (!write) return lag && locked ? { ...verdict, findings: [lag] } : verdict;
  if (!lag && recordedUpgrade.length === 0 && askedMarks.length === 0) return verdict;
  writeLedger(project, [...before, ...withdrawn, ...after]);
  return { ...verdict, ledgerState: working.length === 0 ? "started" : "written" };
}

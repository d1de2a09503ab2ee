// Compares two sets of facts: a ledger with the proto, or with the ledger of a later commit.
import { checkAdditions } from "./additions.js";
import { checkChanges } from "./changes.js";
import { checkEnumOrder } from "./enums.js";
import type { Finding } from "./finding.js";
import {
  type Entries,
  FORMAT,
  fold,
  type Line,
  lostLines,
  type Released,
  UnreadableLine,
  waiverOf,
} from "./ledger.js";
import type { Project } from "./project.js";
import { checkMarks, newMarks } from "./unstable.js";
import { upgradeOf } from "./upgrade.js";
import { applyWaivers, newWaivers, trailingWaivers } from "./waivers.js";

/** `recorded` is what the later ledger adds up to, as it was written. */
export function findBreaks(
  project: Project,
  released: Released,
  current: Entries,
  recorded: Released,
): Finding[] {
  const breaks = [
    ...checkChanges(released.entries, current),
    ...checkAdditions(released, current, project.options),
    ...checkEnumOrder(released, current),
    ...(project.findBreaks?.(released, current) ?? []),
  ];
  if (recorded.format === FORMAT) return breaks;
  return breaks.filter(({ isNewRule, waiveAs = "" }) => !(isNewRule && recorded.entries.has(waiveAs)));
}

/** Whether a later ledger keeps every line of an earlier one, and has a waiver for each break that it records. */
export function isLawfulSuccessor(project: Project, earlier: Line[], later: Line[]): boolean {
  if (later.length === 0 || lostLines(earlier, later).length > 0) return false;
  const kinds = project.facts?.kinds;
  try {
    const recorded = fold(later, kinds);
    const { entries } = recorded;
    const upgrade = recorded.format === FORMAT ? upgradeOf(project, earlier, entries) : [];
    const marks = newMarks(earlier, later);
    const released = fold([...earlier, ...upgrade, ...marks], kinds);
    const waivers = [...trailingWaivers(earlier), ...newWaivers(earlier, later)].map(waiverOf);
    // A rule with no waiver is not held against the past, which could then never be mended.
    const breaks = findBreaks(project, released, entries, recorded).filter(({ waiveAs }) => waiveAs);
    // Order is the exception: the released order can always be restored, and only the ledger remembers it.
    breaks.push(...checkEnumOrder(released, entries));
    if (marks.length > 0) breaks.push(...checkMarks(fold(earlier, kinds).entries, marks));
    return applyWaivers(breaks, waivers).findings.length === 0;
  } catch (error) {
    // A merge conflict that was committed releases nothing.
    if (error instanceof UnreadableLine) return false;
    throw error;
  }
}

// Compares two sets of facts: a ledger with the proto, or with the ledger of a later commit.
import { checkAdditions } from "./additions.js";
import { checkChanges } from "./changes.js";
import { checkEnumOrder } from "./enums.js";
import type { Finding } from "./finding.js";
import {
  type Entries,
  fold,
  type Line,
  lostLines,
  type Released,
  UnreadableLine,
  waiverOf,
} from "./ledger.js";
import type { Project } from "./project.js";
import { applyWaivers, newWaivers, trailingWaivers } from "./waivers.js";

export function findBreaks(project: Project, released: Released, current: Entries): Finding[] {
  return [
    ...checkChanges(released.entries, current),
    ...checkAdditions(released, current),
    ...checkEnumOrder(released, current),
    ...(project.findBreaks?.(released, current) ?? []),
  ];
}

/** Whether a later ledger keeps every line of an earlier one, and has a waiver for each break that it records. */
export function isLawfulSuccessor(project: Project, earlier: Line[], later: Line[]): boolean {
  if (later.length === 0 || lostLines(earlier, later).length > 0) return false;
  try {
    const released = fold(earlier, project.facts?.kinds);
    const { entries } = fold(later, project.facts?.kinds);
    const waivers = [...trailingWaivers(earlier), ...newWaivers(earlier, later)].map(waiverOf);
    // A rule with no waiver is not held against the past, which could then never be mended.
    const breaks = findBreaks(project, released, entries).filter(({ waiveAs }) => waiveAs);
    // Order is the exception: the released order can always be restored, and only the ledger remembers it.
    breaks.push(...checkEnumOrder(released, entries));
    return applyWaivers(breaks, waivers).findings.length === 0;
  } catch (error) {
    // A merge conflict that was committed releases nothing.
    if (error instanceof UnreadableLine) return false;
    throw error;
  }
}

// How a result is shown: its mark, the words for it, and how many of each a lane has.
import type { FixtureReport, Report, Result, Status } from "@runwire/conformance-runner";

/** A mark that needs no colour, the words for it, and its colour. */
export interface Look {
  mark: string;
  label: string;
  /** The legend's sentence. */
  meaning: string;
  tone: "good" | "warn" | "bad" | "muted";
}

// biome-ignore format: a table
const STATUSES: Record<Status, Look> = {
  passed:          { mark: "✓", tone: "good",  label: "passed",         meaning: "Every assertion holds." },
  partial:         { mark: "◐", tone: "good",  label: "judged in part", meaning: "What the lane can observe holds." },
  gap:             { mark: "△", tone: "warn",  label: "admitted gap",   meaning: "The lane breaks a rule, and the fixture says so." },
  departs:         { mark: "▽", tone: "warn",  label: "departs",        meaning: "The lane does not follow a recommendation, which fails no run." },
  "known-failing": { mark: "k", tone: "warn",  label: "known failing",  meaning: "It fails, and is on the known-failing list." },
  failed:          { mark: "✗", tone: "bad",   label: "failed",         meaning: "An assertion does not hold." },
  error:           { mark: "!", tone: "bad",   label: "set-up error",   meaning: "The lane hung, crashed or broke its protocol." },
  "not-judged":    { mark: "○", tone: "muted", label: "not judged",     meaning: "The lane cannot run or observe it." },
};

export const DIFFERENT: Look = {
  mark: "≈",
  tone: "warn",
  label: "different",
  meaning: "The lane does something else, which an override allows.",
};

const DIFFERS: Look = {
  mark: "≠",
  tone: "muted",
  label: "differs",
  meaning: "It would fail, but the lane is for information only.",
};

/** The order of marks in a cell and in the legend. */
const ORDER = "✓◐≈△▽k✗≠!○";

export const statuses = Object.keys(STATUSES) as Status[];

/** A lane that is for information is not held to the corpus, so it differs where another would fail. */
export function lookOf({ status, different }: Result, isInformational = false): Look {
  const look = different ? DIFFERENT : STATUSES[status];
  if (!isInformational) return look;
  return status === "failed" ? DIFFERS : { ...look, tone: "muted" };
}

/** How many of these fixtures have each look in one lane's column. Zeros are left out. */
export function tally(
  { lanes }: Report,
  fixtures: readonly FixtureReport[],
  column: number,
): [Look, number][] {
  const looks = fixtures.map(({ results }) =>
    lookOf(results[column] as Result, lanes[column]?.informational),
  );
  const counts: [Look, number][] = [];
  for (const mark of ORDER) {
    const same = looks.filter((look) => look.mark === mark);
    if (same[0]) counts.push([same[0], same.length]);
  }
  return counts;
}

/** The looks that this report uses. */
export function legendOf(report: Report): Look[] {
  const tallies = report.lanes.flatMap((_, column) => tally(report, report.fixtures, column));
  const used = tallies.map(([look]) => look);
  return [...ORDER].flatMap((mark) => used.find((look) => look.mark === mark) ?? []);
}

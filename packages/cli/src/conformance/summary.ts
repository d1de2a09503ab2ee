import type {
  Assertion,
  Fixture,
  FixtureReport,
  GateProblem,
  Report,
  Result,
  Status,
} from "@runwire/conformance-runner";
import { type Rule, rules } from "@runwire/protocol/rules";
import { counted } from "../reports/counted.js";

/** All that the four formats draw from. */
export interface Summary extends Report {
  corpus: string;
  /** `undefined` when the gate did not apply. */
  problems: GateProblem[] | undefined;
  /** Rule coverage says nothing about a selection. */
  isWhole: boolean;
  /** The command that replays one fixture to these lanes. */
  rerun(fixture: string, lanes: readonly string[]): string;
}

/** A mark that needs no colour, the words for it, and its colour. */
export interface Look {
  mark: string;
  label: string;
  tone: "good" | "warn" | "bad" | "muted";
}

const STATUSES: Record<Status, Look> = {
  passed: { mark: "✓", label: "passed", tone: "good" },
  partial: { mark: "◐", label: "judged in part", tone: "good" },
  gap: { mark: "△", label: "admitted gap", tone: "warn" },
  "known-failing": { mark: "k", label: "known failing", tone: "warn" },
  failed: { mark: "✗", label: "failed", tone: "bad" },
  error: { mark: "!", label: "set-up error", tone: "bad" },
  "not-judged": { mark: "○", label: "not judged", tone: "muted" },
};

export const statuses = Object.keys(STATUSES) as Status[];

/** A lane that is for information is not held to the corpus, so it differs where another would fail. */
export function lookOf(status: Status, isInformational = false): Look {
  if (!isInformational) return STATUSES[status];
  return { ...(status === "failed" ? { mark: "≠", label: "differs" } : STATUSES[status]), tone: "muted" };
}

/** The looks that this report uses. */
export function legendOf({ fixtures, lanes }: Report): Look[] {
  const looks = statuses.flatMap((status) =>
    lanes.flatMap(({ informational }, column) =>
      fixtures.some(({ results }) => results[column]?.status === status) ? lookOf(status, informational) : [],
    ),
  );
  return looks.filter(({ mark }, index) => looks.findIndex((look) => look.mark === mark) === index);
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

export function areasOf(fixtures: readonly FixtureReport[]): [string, FixtureReport[]][] {
  return [...groupBy(fixtures, ({ fixture }) => fixture.area ?? "other")].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
}

/** Requirements and choices are counted apart. A public fixture does not say which it is. */
export function kindsOf(fixtures: readonly FixtureReport[]): [string, FixtureReport[]][] {
  const groups = groupBy(fixtures, ({ fixture }) => (fixture.kind ? `${fixture.kind}s` : "all"));
  if (groups.has("all")) groups.set("all", [...fixtures]);
  return [...groups].sort(([a], [b]) => (a < b ? 1 : -1));
}

/** How many fixtures have each status in one lane's column. Zeros are left out. */
export function tally(fixtures: readonly FixtureReport[], column: number): [Status, number][] {
  return statuses
    .map((status): [Status, number] => [
      status,
      fixtures.filter(({ results }) => results[column]?.status === status).length,
    ])
    .filter(([, count]) => count > 0);
}

export interface Cell {
  fixture: Fixture;
  result: Result;
}

/** The results with this status, on the lanes that count. */
export function cellsWith(status: Status, { fixtures, lanes }: Report): Cell[] {
  return fixtures.flatMap(({ fixture, results }) =>
    results
      .filter((result, column) => result.status === status && !lanes[column]?.informational)
      .map((result) => ({ fixture, result })),
  );
}

export function lanesOf(cells: readonly Cell[]): string[] {
  return [...new Set(cells.map(({ result }) => result.lane))];
}

export function rulesOf(fixture: Fixture): Rule[] {
  return (fixture.rules ?? []).flatMap((id) => rules.find((rule) => rule.id === id) ?? []);
}

export interface Coverage {
  held: string[];
  /** No stream can show these, and each names the test that does. */
  unshown: string[];
  missing: string[];
}

/** Of the MUST and CHOICE rules that bind a consumer. */
export function coverageOf({ fixtures, isWhole }: Summary): Coverage | undefined {
  const named = new Set(fixtures.flatMap(({ fixture }) => fixture.rules ?? []));
  if (!isWhole || named.size === 0) return undefined;
  const coverage: Coverage = { held: [], unshown: [], missing: [] };
  for (const { id, level, who, unshown } of rules) {
    if (who === "producer" || (level !== "MUST" && level !== "CHOICE")) continue;
    coverage[named.has(id) ? "held" : unshown ? "unshown" : "missing"].push(id);
  }
  return coverage;
}

export function coverageText({ held, unshown, missing }: Coverage): string {
  const all = held.length + unshown.length + missing.length;
  const more = missing.length > 8 ? ` and ${missing.length - 8} more` : "";
  const rest = missing.length > 0 ? `; nothing holds ${missing.slice(0, 8).join(", ")}${more}` : "";
  return `${held.length} of ${all} consumer MUST and CHOICE rules have a fixture; ${unshown.length} that no stream can show have a test${rest}`;
}

/** A run in which nothing was judged proves nothing, so it does not hold. */
export function verdictOf(summary: Summary): { exitCode: 0 | 1 | 2; text: string } {
  const failed = cellsWith("failed", summary);
  const choices = failed.filter(({ fixture }) => fixture.kind === "choice").length;
  const errors = cellsWith("error", summary).length;
  const counts: [number, string][] = [
    [failed.length - choices, "failure"],
    [choices, "changed choice"],
    [summary.fixtures.flatMap((fixture) => fixture.disagreements).length, "disagreement"],
    [summary.problems?.length ?? 0, "gate problem"],
    [errors, "set-up error"],
  ];
  const found = counts.filter(([count]) => count > 0);
  const text = found.map(([count, noun]) => counted(count, noun)).join(", ");
  if (found.length > (errors > 0 ? 1 : 0)) return { exitCode: 1, text: `Does not hold: ${text}.` };
  if (errors > 0) return { exitCode: 2, text: `Could not run everything: ${text}.` };
  const results = summary.fixtures.flatMap((fixture) => fixture.results);
  if (results.every(({ status }) => status === "not-judged" || status === "error")) {
    return { exitCode: 2, text: "Nothing was judged." };
  }
  return {
    exitCode: 0,
    text: `Holds: ${counted(summary.fixtures.length, "fixture")} on ${counted(summary.lanes.length, "lane")}.`,
  };
}

export function show(value: unknown, length = 400): string {
  const text = JSON.stringify(value) ?? "(absent)";
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function assertionTitle({ name, path, relaxed, note }: Assertion): string {
  return `${name}${path ? ` at ${path}` : ""}${relaxed ? ` (${note})` : ""}`;
}

/** Why a result is red: expected against actual, the rules, and the command that replays it. */
export function failureLines({ fixture, result }: Cell, rerun: string): string[] {
  const failed = result.assertions.filter(({ status }) => status === "failed");
  const error = result.observation?.error;
  return [
    ...(result.reason ? [result.reason] : []),
    ...failed.flatMap((assertion) => [
      assertionTitle(assertion),
      `  expected  ${show(assertion.expected)}`,
      `  actual    ${show(assertion.actual)}`,
    ]),
    ...(error && failed.length > 0 ? [`The client said: ${show(error.message)}`] : []),
    ...(result.gap && failed.length > 0
      ? [`This is the pin of the gap "${result.gap}": update or remove it, and its note.`]
      : []),
    ...rulesOf(fixture).map(({ id, level, text }) => `${id} (${level}): ${text}`),
    `Rerun: ${rerun}`,
  ];
}

export function disagreementText({ lanes, path, values }: FixtureReport["disagreements"][number]): string {
  return `${path} is ${show(values[0])} on ${lanes[0]}, but ${show(values[1])} on ${lanes[1]}`;
}

export function problemText({ file, key, message }: GateProblem): string {
  return [file, key, message].filter(Boolean).join(": ");
}

/** A word that a POSIX shell reads back unchanged. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

// What a run of the corpus comes to, and the wording that its four formats share.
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
  /** Whether any lane was held to choices. If none was, they were left out. */
  hasChoices: boolean;
  /** The file to which this run's failures were written, as a known-failing list. */
  recordedTo?: string;
  /** The command that replays one fixture to these lanes. */
  rerun(fixture: string, lanes: readonly string[]): string;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** In the order of code units, which is the same in every locale. */
export function areasOf(fixtures: readonly FixtureReport[]): [string, FixtureReport[]][] {
  return [...groupBy(fixtures, ({ fixture }) => fixture.area ?? "other")].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
}

/** One fixture on one lane. Every report has a row for each fixture, and a column for each lane. */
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

/** Only a choice is explained by our own choices. Any other fixture is explained by the protocol's rules alone. */
export function rulesOf({ kind, rules: ids = [] }: Fixture): Rule[] {
  const cited = ids.flatMap((id) => rules.find((rule) => rule.id === id) ?? []);
  if (kind !== "choice") return cited.filter(({ level }) => level !== "CHOICE");
  return cited.map((rule) => ({ ...rule, text: [rule.text, rule.inRunwire].filter(Boolean).join(" ") }));
}

/** The fixture's own page of the specification, or else that of its first rule. */
export function specPageOf(fixture: Fixture): string | undefined {
  return fixture.specPage ?? rulesOf(fixture)[0]?.specPage;
}

export interface Coverage {
  held: string[];
  /** No stream can show these, and each names the test that does. */
  unshown: string[];
  missing: string[];
}

/** Of the MUST and CHOICE rules that bind a consumer. */
export function coverageOf({ fixtures, isWhole, hasChoices }: Summary): Coverage | undefined {
  const named = new Set(fixtures.flatMap(({ fixture }) => fixture.rules ?? []));
  if (!isWhole || !hasChoices || named.size === 0) return undefined;
  const coverage: Coverage = { held: [], unshown: [], missing: [] };
  for (const { id, level, who, unshown } of rules) {
    if (who === "producer" || (level !== "MUST" && level !== "CHOICE")) continue;
    if (named.has(id)) coverage.held.push(id);
    else if (unshown) coverage.unshown.push(id);
    else coverage.missing.push(id);
  }
  return coverage;
}

const MAX_NAMED_RULES = 8;

export function coverageText({ held, unshown, missing }: Coverage): string {
  const all = held.length + unshown.length + missing.length;
  const named = missing.slice(0, MAX_NAMED_RULES);
  const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : "";
  const rest = missing.length > 0 ? `; nothing holds ${named.join(", ")}${more}` : "";
  return `${held.length} of ${all} consumer MUST and CHOICE rules have a fixture; ${unshown.length} that no stream can show have a test${rest}`;
}

type Count = [count: number, noun: string];

/** A run in which nothing was judged proves nothing, so it does not hold. */
export function verdictOf(summary: Summary): {
  exitCode: 0 | 1 | 2;
  text: string;
  tone: "good" | "warn" | "bad";
} {
  const failed = cellsWith("failed", summary);
  const choices = failed.filter(({ fixture }) => fixture.kind === "choice").length;
  const errors = cellsWith("error", summary).length;
  const faults: Count[] = [
    [failed.length - choices, "failure"],
    [choices, "changed choice"],
    [summary.fixtures.flatMap((fixture) => fixture.disagreements).length, "disagreement"],
    [summary.problems?.length ?? 0, "gate problem"],
  ];
  const counts: Count[] = [...faults, [errors, "set-up error"]];
  const found = counts.filter(([count]) => count > 0);
  const text = found.map(([count, noun]) => counted(count, noun)).join(", ");
  // A fault outranks a set-up error, because it stands whatever the lanes that did not run would have shown.
  if (faults.some(([count]) => count > 0))
    return { exitCode: 1, tone: "bad", text: `Does not hold: ${text}.` };
  if (errors > 0) return { exitCode: 2, tone: "bad", text: `Could not run everything: ${text}.` };
  const results = summary.fixtures.flatMap((fixture) => fixture.results);
  if (results.every(({ status }) => status === "not-judged" || status === "error")) {
    return { exitCode: 2, tone: "bad", text: "Nothing was judged." };
  }
  const known = cellsWith("known-failing", summary).length;
  const scope = `${counted(summary.fixtures.length, "fixture")} on ${counted(summary.lanes.length, "lane")}`;
  if (summary.recordedTo !== undefined) {
    const next = `From now on, run with --known-failing ${shellWord(summary.recordedTo)}`;
    return { exitCode: 0, tone: "warn", text: `Recorded ${counted(known, "failure")} in ${scope}. ${next}` };
  }
  if (summary.lanes.every(({ informational }) => informational)) {
    const differing = results.filter(({ status }) => status === "failed").length;
    return {
      exitCode: 0,
      tone: "warn",
      text: `For information only: ${counted(differing, "failure")} in ${scope}.`,
    };
  }
  const apart = known > 0 ? `, apart from ${counted(known, "known failure")}` : "";
  const unjudged = summary.fixtures.filter(({ results }) =>
    results.every(({ status }) => status === "not-judged"),
  );
  const rest = unjudged.length > 0 ? ` Not judged: ${unjudged.length} of them.` : "";
  return { exitCode: 0, tone: "good", text: `Holds: ${scope}${apart}.${rest}` };
}

/** A value as JSON, cut short. */
export function show(value: unknown, length = 400): string {
  const text = JSON.stringify(value) ?? "(absent)";
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function assertionTitle({ name, path, relaxed, note }: Assertion): string {
  return `${name}${path ? ` at ${path}` : ""}${relaxed ? ` (${note})` : ""}`;
}

/** The assertions that are red, those of the fixture's pair included, and the rejection behind them. */
export function missesOf({ assertions, observation, pair }: Result): { misses: Assertion[]; said?: string } {
  const red = (list: Assertion[]): Assertion[] => list.filter(({ status }) => status === "failed");
  const inPair = red(pair?.assertions ?? []);
  if (inPair.length > 0) return { misses: inPair, said: pair?.observation?.error?.message };
  return { misses: red(assertions), said: observation?.error?.message };
}

/** What an application is left with says more than the events that led there. */
const isOfThread = ({ name }: Assertion): boolean => /^(message|state)/.test(name);

/**
 * Why a result is red: expected against actual, the rules, and the command that replays it. In brief, there is
 * only the most telling assertion and the main rule.
 */
export function failureLines({ fixture, result }: Cell, rerun: string, isBrief = false): string[] {
  const { misses: all, said } = missesOf(result);
  const telling = all.find(({ name }) => name === "outcome") ?? all.find(isOfThread) ?? all[0];
  const misses = isBrief && telling ? [telling] : all;
  const length = isBrief ? 160 : undefined;
  const lines = result.reason && result.status !== "known-failing" ? [result.reason] : [];
  if (misses.length > 0) {
    if (result.pair) lines.push(`The defect is mended by ${show(fixture.pair?.mend)}`);
    for (const miss of misses)
      lines.push(
        assertionTitle(miss),
        `  expected  ${show(miss.expected, length)}`,
        `  actual    ${show(miss.actual, length)}`,
      );
    if (said !== undefined) lines.push(`The client said: ${show(said, length)}`);
    if (result.gap)
      lines.push(`This is the pin of the gap "${result.gap}": update or remove it, and its note.`);
  }
  if (!isBrief) lines.push(...(fixture.permitted ?? []).map(({ because }) => `Also permitted: ${because}`));
  for (const { id, level, text } of rulesOf(fixture).slice(0, isBrief ? 1 : undefined))
    lines.push(`${id} (${level}): ${text}`);
  lines.push(`Rerun: ${rerun}`);
  return lines;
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

import { type FixtureReport, noKillReason } from "@runwire/conformance-runner";
import { counted } from "../reports/counted.js";
import { printableLine } from "../terminal.js";
import {
  areasOf,
  type Cell,
  cellsWith,
  coverageOf,
  coverageText,
  disagreementText,
  failureLines,
  groupBy,
  kindsOf,
  lanesOf,
  legendOf,
  lookOf,
  problemText,
  type Summary,
  show,
  tally,
  verdictOf,
} from "./summary.js";

const TONES = { good: 32, warn: 33, bad: 31, muted: 2, strong: 1 } as const;
type Tone = keyof typeof TONES;

/** Output is built from spans, so that text is escaped and measured before any colour is added. */
type Span = [text: string, tone?: Tone];
type Line = Span[];

const widthOf = (spans: Span[]): number => spans.reduce((sum, [text]) => sum + printableLine(text).length, 0);
const indented = (texts: string[]): Line[] => texts.map((text) => [[`    ${text}`]]);
const section = (title: string, lines: Line[]): Line[] =>
  lines.length > 0 ? [[], [[title, "strong"]], ...lines] : [];

function matrix(summary: Summary): Line[] {
  const { fixtures, lanes } = summary;
  const row = ([title, members]: [string, FixtureReport[]]): Span[][] => [
    [[title]],
    ...lanes.map(({ informational }, column) =>
      tally(members, column).map(([status, count], index): Span => {
        const { mark, tone } = lookOf(status, informational);
        return [`${index > 0 ? " " : ""}${count}${mark}`, tone];
      }),
    ),
  ];
  const titles = ["area", ...lanes.map(({ name, informational }) => (informational ? `${name}*` : name))];
  const head = titles.map((title): Span[] => [[title, "strong"]]);
  const [areas, totals] = [areasOf(fixtures).map(row), kindsOf(fixtures).map(row)];
  const widths = titles.map((_, column) =>
    Math.max(...[head, ...areas, ...totals].map((cells) => widthOf(cells[column] ?? []))),
  );
  const rule = widths.map((width): Span[] => [["─".repeat(width), "muted"]]);
  const legend = legendOf(summary).map(({ mark, label }) => `${mark} ${label}`);
  if (lanes.some((lane) => lane.informational)) legend.push("* for information only");
  return [
    ...[head, rule, ...areas, rule, ...totals].map((cells) =>
      cells.flatMap((cell, column): Span[] =>
        column < lanes.length ? [...cell, [" ".repeat((widths[column] ?? 0) - widthOf(cell) + 2)]] : cell,
      ),
    ),
    [],
    [[legend.join("   "), "muted"]],
  ];
}

/** A reason without its particulars, which the other formats keep. */
function gistOf(reason: string): string {
  if (reason.startsWith("binary cannot carry")) return "binary cannot carry the stream";
  if (reason.startsWith("the lane does not support")) return "the lane does not support their set-up";
  if (reason.startsWith("the lane does not implement")) return "the lane does not implement their events";
  return reason.replace(/:.*/s, "");
}

/** Each lane's client, and what kept it from being judged in full. */
function laneNotes({ fixtures, lanes }: Summary): Line[] {
  return lanes.flatMap(({ name, client, encoding }, column): Line[] => {
    const results = fixtures.flatMap(({ results }) => results[column] ?? []);
    const assertions = results.flatMap((result) => result.assertions);
    const skipped = results.filter(({ status }) => status === "not-judged");
    const reasons = groupBy(skipped, ({ reason = "" }) => gistOf(reason));
    const unseen = new Set(
      assertions.filter(({ status }) => status === "not-judged").map((assertion) => assertion.name),
    );
    const relaxed = groupBy(
      assertions.filter((assertion) => assertion.relaxed),
      ({ note = "" }) => note,
    );
    const notes = [
      ...[...reasons]
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([reason, { length }]) => `${length} not judged: ${reason}`),
      ...(unseen.size > 0 ? [`assertions not judged: ${[...unseen].sort().join(", ")}`] : []),
      ...[...relaxed].map(([note, { length }]) => `${counted(length, "assertion")} ${note}`),
    ];
    const isBrief = lanes[column]?.informational && lanes.length > 1;
    return [
      [[`  ${name}`], [`  ${client ? `${client}, ` : ""}${encoding}`, "muted"]],
      ...indented(isBrief ? [] : notes),
    ];
  });
}

function corpusNotes(summary: Summary): Line[] {
  const fixtures = summary.fixtures.map(({ fixture }) => fixture);
  const coverage = coverageOf(summary);
  const choices = fixtures.filter(({ kind }) => kind === "choice").length;
  const kills = fixtures.filter(({ proof, mutation }) => proof ?? mutation).length;
  const without = fixtures.filter((fixture) => noKillReason(fixture) !== undefined).length;
  return [
    coverage && `Rules    ${coverageText(coverage)}`,
    choices > 0 && `Choices  ${choices} pinned; red there means that a client changed, not that it is wrong`,
    kills + without > 0 &&
      `Kills    ${kills} given as edits; ${without} with none, because the subject is not our code`,
  ].flatMap((text): Line[] => (text ? [[[`  ${text}`]]] : []));
}

/** Lanes that fail a fixture in the same way share one entry. */
function failures(summary: Summary, cells: Cell[]): Line[] {
  const groups = groupBy(cells, (cell) => [cell.fixture.name, ...failureLines(cell, "")].join("\n"));
  return [...groups.values()].flatMap((same): Line[] => {
    const cell = same[0] as Cell;
    const lanes = lanesOf(same);
    const title: Line = [[`  ✗ ${cell.fixture.name}`, "bad"], [` on ${lanes.join(", ")}`]];
    return [title, ...indented(failureLines(cell, summary.rerun(cell.fixture.name, lanes)))];
  });
}

function setUpErrors(summary: Summary): Line[] {
  const cells = summary.fixtures.flatMap(({ fixture, results }) =>
    results.filter(({ status }) => status === "error").map((result) => ({ fixture, result })),
  );
  return [...groupBy(cells, ({ result }) => `${result.lane}\n${result.reason}`).values()].flatMap(
    (same): Line[] => {
      const { fixture, result } = same[0] as Cell;
      const more = same.length > 1 ? ` and ${same.length - 1} more` : "";
      return [
        [[`  ! ${fixture.name}${more}`, "bad"], [` on ${result.lane}`]],
        ...indented([
          ...(result.reason ?? "").split(/\r?\n/),
          `Rerun: ${summary.rerun(fixture.name, [result.lane])}`,
        ]),
      ];
    },
  );
}

function disagreements(summary: Summary): Line[] {
  return summary.fixtures.flatMap(({ fixture, disagreements }) =>
    disagreements.flatMap((found): Line[] => [
      [[`  ✗ ${fixture.name}`, "bad"]],
      ...indented([disagreementText(found), `Rerun: ${summary.rerun(fixture.name, found.lanes)}`]),
    ]),
  );
}

/** When fixtures are asked for by name, each result is worth a line. */
function eachResult({ fixtures, lanes, isWhole }: Summary): Line[] {
  if (isWhole || fixtures.length > 5) return [];
  return fixtures.flatMap(({ fixture, results }) =>
    results.map(({ lane, status, reason, assertions }, column): Line => {
      const { mark, label, tone } = lookOf(status, lanes[column]?.informational);
      const miss = assertions.find((assertion) => assertion.status === "failed");
      const why = reason?.split("\n")[0] ?? (miss && `${miss.name} is ${show(miss.actual, 80)}`);
      return [[`  ${mark} ${fixture.name}`, tone], [` on ${lane}: ${label}${why ? ` (${why})` : ""}`]];
    }),
  );
}

export function table(summary: Summary, hasColour: boolean): string {
  const failed = cellsWith("failed", summary);
  const { exitCode, text } = verdictOf(summary);
  const listed = (groups: Map<string, Cell[]>, mark: string, rest: (cells: Cell[]) => string): Line[] =>
    [...groups].map(([title, cells]) => [
      [`  ${mark} ${title}`, "warn"],
      [` on ${lanesOf(cells).join(", ")}${rest(cells)}`],
    ]);
  const gaps = groupBy(cellsWith("gap", summary), ({ result }) => result.gap ?? "");
  const known = groupBy(cellsWith("known-failing", summary), ({ fixture }) => fixture.name);
  const lines: Line[] = [
    [["Conformance", "strong"], [`  ${counted(summary.fixtures.length, "fixture")} from ${summary.corpus}`]],
    [],
    ...matrix(summary),
    ...section("Lanes", laneNotes(summary)),
    ...section("Corpus", corpusNotes(summary)),
    ...section("Results", eachResult(summary)),
    ...section(
      "Admitted gaps",
      listed(
        gaps,
        "△",
        (cells) => ` (${counted(new Set(cells.map((cell) => cell.fixture)).size, "fixture")})`,
      ),
    ),
    ...section(
      "Known failing",
      listed(known, "k", (cells) => `: ${cells[0]?.result.reason}`),
    ),
    ...section(
      "Failures",
      failures(
        summary,
        failed.filter(({ fixture }) => fixture.kind !== "choice"),
      ),
    ),
    ...section(
      "Changed choices",
      failures(
        summary,
        failed.filter(({ fixture }) => fixture.kind === "choice"),
      ),
    ),
    ...section("Lanes disagree, and the fixture does not say so", disagreements(summary)),
    ...section("Set-up errors", setUpErrors(summary)),
    ...section(
      "Refused by the corpus gate",
      (summary.problems ?? []).map((problem) => [[`  ${problemText(problem)}`]]),
    ),
    [],
    [[text, exitCode === 0 ? "good" : "bad"]],
  ];
  const draw = ([text, tone]: Span): string =>
    tone && hasColour ? `\x1b[${TONES[tone]}m${printableLine(text)}\x1b[0m` : printableLine(text);
  return lines.map((line) => `${line.map(draw).join("")}\n`).join("");
}

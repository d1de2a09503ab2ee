// The summary for a terminal.
import { type Fixture, noKillReason } from "@runwire/conformance-runner";
import { counted, firstFew } from "../reports/counted.js";
import { type Cause, causesOf, fixturesOf, HARMS, type Harm } from "./causes.js";
import { aligned, draw, indented, type Line, plain, type Span, section, widthsOf } from "./lines.js";
import { legendOf, lookOf, tally } from "./marks.js";
import { matricesOf, type Row } from "./matrix.js";
import {
  type Cell,
  cellsWith,
  coverageOf,
  coverageText,
  disagreementText,
  failureLines,
  groupBy,
  lanesOf,
  missesOf,
  problemText,
  type Summary,
  show,
  verdictOf,
} from "./summary.js";

/** The tables of counts, with a column for each lane, and their legend. */
function matrices(summary: Summary): Line[] {
  const { lanes } = summary;
  const cellsOf = ({ title, fixtures }: Row): Span[][] => [
    [[title]],
    ...lanes.map((_, column) =>
      tally(summary, fixtures, column).map(
        ([{ mark, tone }, count], index): Span => [`${index > 0 ? " " : ""}${count}${mark}`, tone],
      ),
    ),
  ];
  const names = lanes.map(({ name, informational }) => (informational ? `${name}*` : name));
  const tables = matricesOf(summary).map(({ title, note, by, rows, total }) => ({
    caption: [
      [title, "strong"],
      [`  ${note}`, "muted"],
    ] satisfies Line,
    head: [by, ...names].map((name): Span[] => [[name, "strong"]]),
    body: rows.map(cellsOf),
    foot: cellsOf(total),
  }));
  // One set of widths, so that a lane has the same column in every table.
  const widths = widthsOf(tables.flatMap(({ head, body, foot }) => [head, ...body, foot]));
  const rule = widths.map((width): Span[] => [["─".repeat(width), "muted"]]);
  const legend = legendOf(summary).map(({ mark, label }) => `${mark} ${label}`);
  if (lanes.some((lane) => lane.informational)) legend.push("* for information only");
  return [
    ...tables.flatMap(({ caption, head, body, foot }) => [
      caption,
      ...[head, rule, ...body, rule, foot].map((cells) => aligned(cells, widths)),
      [],
    ]),
    [[legend.join("   "), "muted"]],
  ];
}

/** Each lane's client, and what kept it from being judged in full. */
function laneNotes({ fixtures, lanes }: Summary): Line[] {
  return lanes.flatMap(({ name, client, encoding }, column): Line[] => {
    const results = fixtures.flatMap(({ results }) => results[column] ?? []);
    const assertions = results.flatMap((result) => result.assertions);
    const skipped = results.filter(({ status }) => status === "not-judged");
    const reasons = groupBy(skipped, ({ gist, reason = "" }) => gist ?? reason);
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
    // A lane that is for information has its notes shown only when it runs alone.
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
  const kills = fixtures.filter(({ proof }) => proof).length;
  const without = fixtures.filter((fixture) => noKillReason(fixture) !== undefined).length;
  const lines: Line[] = [];
  if (coverage) lines.push(plain(`Rules    ${coverageText(coverage)}`));
  if (kills + without > 0)
    lines.push(plain(`Kills    ${counted(kills, "fixture")} with a kill, ${without} with none`));
  return lines;
}

const FEW_FIXTURES = 5;

/** So few that each is worth showing in full. */
const areFew = ({ fixtures, isWhole }: Summary): boolean => !isWhole && fixtures.length <= FEW_FIXTURES;

/** All that the client is given: its options and input, any earlier runs, and the response. */
function givenLines({ client, input, before = [], response = {}, stream }: Fixture): string[] {
  const { reads, ...head } = response;
  const settings = Object.entries({ client, input, response: head }).filter(
    ([, value = {}]) => Object.keys(value).length > 0,
  );
  return [
    ...settings.map(([name, value]) => `  ${name}: ${show(value)}`),
    ...before.flatMap((run) => run.stream.map((event) => `  earlier run: ${show(event)}`)),
    ...(reads?.map((read) => `  read: ${show(read)}`) ?? stream.map((event) => `  ${show(event)}`)),
  ];
}

/** A cause is shown by its smallest fixture. */
function causeLines(summary: Summary, cause: Cause): Line[] {
  const fixtures = fixturesOf(cause);
  const lanes = summary.lanes.length > 1 ? ` on ${lanesOf(cause.cells).join(", ")}` : "";
  const isAdvice = cause.cells.every(({ result }) => result.status === "departs");
  const shown = areFew(summary) ? fixtures : fixtures.slice(0, 1);
  const others = fixtures.slice(shown.length).map(({ name }) => name);
  const details = shown.flatMap((fixture) => {
    const cells = cause.cells.filter((cell) => cell.fixture === fixture);
    return [
      [fixture.name, fixture.description].filter(Boolean).join(": "),
      ...(areFew(summary) ? givenLines(fixture) : []),
      ...failureLines(cells[0] as Cell, summary.rerun(fixture.name, lanesOf(cells)), !areFew(summary)),
    ];
  });
  return [
    [
      isAdvice ? [`  ▽ ${cause.title}`, "warn"] : [`  ✗ ${cause.title}`, "bad"],
      [`  ${counted(fixtures.length, "fixture")}${lanes}`, "muted"],
    ],
    ...indented([...details, ...(others.length > 0 ? [`Also: ${firstFew(others, 3)}`] : [])]),
  ];
}

function causes(summary: Summary): Line[] {
  return [...groupBy(causesOf(summary), ({ harm }) => harm)].flatMap(([harm, same]) =>
    section(
      HARMS[harm as Harm],
      same.flatMap((cause) => causeLines(summary, cause)),
    ),
  );
}

/** Informational lanes count here too. A lane that cannot start fails every fixture alike, and gets one entry. */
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

/** When a few fixtures are asked for by name, each result is worth a line. */
function eachResult(summary: Summary): Line[] {
  const { fixtures, lanes } = summary;
  if (!areFew(summary)) return [];
  return fixtures.flatMap(({ fixture, results }) =>
    results.map((result, column): Line => {
      const { lane, reason } = result;
      const { mark, label, tone } = lookOf(result, lanes[column]?.informational);
      const [miss] = missesOf(result).misses;
      const why = reason?.split("\n")[0] ?? (miss && `${miss.name} is ${show(miss.actual, 80)}`);
      return [[`  ${mark} ${fixture.name}`, tone], [` on ${lane}: ${label}${why ? ` (${why})` : ""}`]];
    }),
  );
}

function gaps(summary: Summary): Line[] {
  return [...groupBy(cellsWith("gap", summary), ({ result }) => result.gap ?? "")].map(([gap, cells]) => {
    const fixtures = counted(new Set(cells.map(({ fixture }) => fixture)).size, "fixture");
    return [[`  △ ${gap}`, "warn"], [` on ${lanesOf(cells).join(", ")} (${fixtures})`]];
  });
}

function knownFailing(summary: Summary): Line[] {
  // A list that was just written has been shown by its causes.
  if (summary.recordedTo !== undefined) return [];
  const known = [...groupBy(cellsWith("known-failing", summary), ({ fixture }) => fixture.name)];
  return known.map(([name, cells]) => [
    [`  k ${name}`, "warn"],
    [` on ${lanesOf(cells).join(", ")}: ${cells[0]?.result.reason}`],
  ]);
}

export function table(summary: Summary): string {
  const refused = (summary.problems ?? []).map((problem) => plain(problemText(problem)));
  const { tone, text } = verdictOf(summary);
  return draw([
    [["Conformance", "strong"], [`  ${counted(summary.fixtures.length, "fixture")} from ${summary.corpus}`]],
    ...causes(summary),
    [],
    ...matrices(summary),
    ...section("Lanes", laneNotes(summary)),
    ...section("Corpus", corpusNotes(summary)),
    ...section("Results", eachResult(summary)),
    ...section("Admitted gaps", gaps(summary)),
    ...section("Known failing", knownFailing(summary)),
    ...section("Lanes disagree, and the fixture does not say so", disagreements(summary)),
    ...section("Set-up errors", setUpErrors(summary)),
    ...section("Refused by the corpus check", refused),
    [],
    [[text, tone]],
  ]);
}

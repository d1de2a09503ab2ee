// An exploration for a terminal: each disagreement as a short stream, with the lanes' results side by side.
import { isDeepStrictEqual } from "node:util";
import type { Exploration, Finding, Observation } from "@runwire/conformance-runner";
import { aligned, draw, type Line, type Span, section, widthsOf } from "../conformance/lines.js";
import { groupBy, show } from "../conformance/summary.js";
import { counted } from "../reports/counted.js";

/** Two columns of this width fit a terminal of 100. */
const COLUMN = 42;

export interface Printed extends Exploration {
  /** The command that makes the same search again. */
  repeat: string;
  /** The files that `--out` wrote. */
  drafts: string[];
}

/** As JSON, with escapes for what takes no room, or two texts that differ in a byte order mark would look alike. */
function shown(value: unknown): string {
  return show(value).replace(
    /[\u0300-\u036f]|[\u200b-\u200f\u2028\u2029\ufeff]/g,
    (unseen) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function eventLines(events: unknown[]): Line[] {
  return events.map((event): Line => {
    const { type, ...fields } = Object(event);
    return typeof type === "string"
      ? [[`    ${type}`, "strong"], [` ${shown(fields)}`]]
      : [[`    ${shown(event)}`]];
  });
}

function caption(text: string): Line {
  return [[`    ${text}`, "muted"]];
}

function caseLines({ client, input, before = [], stream }: Finding): Line[] {
  return [
    ...Object.entries({ ...client, ...input }).map(([key, value]) => caption(`with ${key} ${shown(value)}`)),
    ...before.flatMap((run) => [...eventLines(run.stream), caption("and in answer to the next request:")]),
    ...(stream.length > 0 ? eventLines(stream) : [caption("(no events)")]),
  ];
}

/** A line is the rest if that fits, or else ends at its last space, or else is cut where the column ends. */
function wrapped(text: string): string[] {
  const line = new RegExp(`.{1,${COLUMN}}$|.{1,${COLUMN - 1}} |.{${COLUMN}}`, "gsu");
  return text.match(line) ?? [""];
}

/** One aspect of the results, over as many rows as its longest cell needs. */
function rowsOf(label: string, texts: string[], tone?: Span[1]): Span[][][] {
  const cells = [label, ...texts].map(wrapped);
  const height = Math.max(...cells.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) => cells.map((lines): Span[] => [[lines[row] ?? "", tone]]));
}

/** Two lists of different lengths, less the start that they share, which would push the difference out of sight. */
function differingPart({ path, values }: Finding): [label: string, values: unknown[]] {
  const [left, right] = values;
  if (!Array.isArray(left) || !Array.isArray(right)) return [path, values];
  if (values.every((value) => shown(value).length <= COLUMN)) return [path, values];
  let shared = 0;
  while (shared < left.length && isDeepStrictEqual(left[shared], right[shared])) shared++;
  return shared > 0 ? [`${path}, from ${shared}`, [left.slice(shared), right.slice(shared)]] : [path, values];
}

/** A lane that crashed has no outcome, and its error goes on with the end of what it wrote to stderr. */
function errorOf({ outcome, error }: Observation): { reason: string | undefined; stderr: string[] } {
  if (outcome !== undefined || !error) return { reason: error?.message, stderr: [] };
  const [reason, ...stderr] = error.message.split(/\r?\n/);
  return { reason, stderr };
}

function resultLines(finding: Finding): Line[] {
  const { lanes, path, results } = finding;
  const [place, values] = differingPart(finding);
  const seen = lanes.map((lane) => results[lane] ?? {});
  const each = (label: string, of: (observation: Observation) => string | undefined): Span[][][] => {
    const texts = seen.map(of);
    return texts.some(Boolean)
      ? rowsOf(
          label,
          texts.map((text) => text?.replace(/\s+/g, " ").slice(0, 200) ?? ""),
        )
      : [];
  };
  const rows = [
    rowsOf("", lanes, "strong"),
    rowsOf(
      place,
      values.map((value) => shown(value)),
      "bad",
    ),
    path === "outcome" ? [] : each("outcome", ({ outcome }) => outcome),
    each("error", (observation) => errorOf(observation).reason),
    each("warning", ({ warnings }) => warnings?.[0]?.message),
  ].flat();
  const widths = widthsOf(rows);
  return rows.map((cells): Line => [["    "], ...aligned(cells, widths)]);
}

function findingLines(finding: Finding): Line[] {
  const { lanes, path, count, isCutShort, results } = finding;
  const others = Object.keys(results).filter((lane) => !lanes.includes(lane));
  return [
    [],
    [
      [`✗ ${lanes.join(" and ")} differ at ${path}`, "bad"],
      [`  ${counted(count, "stream")} like this`, "muted"],
    ],
    ...(isCutShort ? [caption("The search ended before this was fully shrunk. Repeat it to go on.")] : []),
    ...caseLines(finding),
    [],
    ...resultLines(finding),
    ...lanes.flatMap((lane) =>
      errorOf(results[lane] ?? {}).stderr.map((line) => caption(`${lane} | ${line}`)),
    ),
    ...others.map((lane) => caption(`${lane}: ${results[lane]?.outcome ?? "no outcome"}`)),
  ];
}

function explainedLines({ explained }: Exploration): Line[] {
  const byCause = groupBy(
    explained,
    ({ lanes, explanation }) => `${lanes} ${explanation?.gap ?? explanation?.reason}`,
  );
  return [...byCause.values()].map((findings): Line => {
    const { lanes, explanation } = findings[0] as Finding;
    const cause = explanation?.gap === undefined ? `≈ ${explanation?.reason}` : `△ ${explanation.gap}`;
    return [
      [`  ${cause}`, "warn"],
      [`  ${lanes.join(" and ")}, as in ${explanation?.fixture}`, "muted"],
    ];
  });
}

export function printed(exploration: Printed): string {
  const { lanes, seed, generated, compared, disagreements, unrepeatable, drafts, repeat } = exploration;
  const notes = [
    compared < generated && `${counted(generated - compared, "more stream")} could not be run by two lanes.`,
    unrepeatable > 0 &&
      `${counted(unrepeatable, "disagreement")} did not show on a second try: a lane may be flaky.`,
    `Repeat this search: ${repeat}`,
  ];
  const verdict: Span =
    disagreements.length > 0
      ? [`${counted(disagreements.length, "disagreement")} in ${counted(compared, "stream")}.`, "bad"]
      : [`No unexplained disagreement in ${counted(compared, "stream")}.`, "good"];
  return draw([
    [["Explore", "strong"], [`  ${lanes.map(({ name }) => name).join(", ")}, with seed ${seed}`]],
    ...disagreements.flatMap(findingLines),
    ...section("Set aside, because the corpus explains them", explainedLines(exploration)),
    ...section(
      "Draft fixtures",
      drafts.map((file): Line => [[`  ${file}`]]),
    ),
    [],
    ...notes.flatMap((note): Line[] => (note ? [[[note]]] : [])),
    [verdict],
  ]);
}

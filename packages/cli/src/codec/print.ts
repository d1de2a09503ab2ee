// The report of `runwire codec`, for a terminal and for programs.
import type { CodecCause, CodecReport } from "@runwire/conformance-runner";
import { draw, indented, type Line, plain, section } from "../conformance/lines.js";
import { shellWord } from "../conformance/summary.js";
import { counted, firstFew } from "../reports/counted.js";
import { printable } from "../terminal.js";

/** The command that runs one vector. */
type Rerun = (name: string) => string;

export function holds({ failed, mended }: CodecReport): boolean {
  return failed.length === 0 && mended.length === 0;
}

function cut(text: string): string {
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

function causeLines({ title, places, vectors, smallest }: CodecCause, rerun: Rerun): Line[] {
  const { vector, json, error } = smallest;
  return [
    [
      [`  ✗ ${title}`, "bad"],
      [`  ${counted(vectors.length, "vector")}`, "muted"],
    ],
    ...indented([
      `in     ${firstFew(places, 6)}`,
      `sent   ${cut(JSON.stringify(vector.value))}`,
      ...(json === undefined ? [] : [`wrote  ${cut(json)}`]),
      ...(error === undefined ? [] : [`error  ${cut(error.replace(/\s+/g, " "))}`]),
      `Rerun: ${rerun(vector.name)}`,
    ]),
  ];
}

function verdictOf(report: CodecReport, recordedTo: string | undefined): Line {
  const { total, failed, known, mended, causes } = report;
  const all = counted(total, "vector");
  if (recordedTo !== undefined) {
    const flag = `--known-failing ${shellWord(recordedTo)}`;
    return [
      [`Recorded ${counted(known.length, "failure")} in ${all}. From now on, run with ${flag}`, "warn"],
    ];
  }
  const listed = known.length > 0 ? `, apart from ${counted(known.length, "known failure")}` : "";
  if (holds(report)) return [[`Holds: ${all}${listed}.`, "good"]];
  const faults = [
    ...(failed.length > 0
      ? [`${counted(failed.length, "failure")} from ${counted(causes.length, "cause")}`]
      : []),
    ...(mended.length > 0 ? [counted(mended.length, "stale listing")] : []),
  ];
  return [[`Does not hold: ${faults.join(" and ")}, in ${all}.`, "bad"]];
}

export function codecText(report: CodecReport, rerun: Rerun, recordedTo?: string): string {
  const withHarm = (harm: CodecCause["harm"]): Line[] =>
    report.causes.filter((cause) => cause.harm === harm).flatMap((cause) => causeLines(cause, rerun));
  return draw([
    [["Codec", "strong"], [`  ${counted(report.total, "vector")}`]],
    ...section("Data lost or wrong", withHarm("wrong")),
    ...section("Valid JSON refused", withHarm("rejected")),
    ...section("Listed as known to fail, but passing: remove them from the list", report.mended.map(plain)),
    [],
    verdictOf(report, recordedTo),
  ]);
}

export function codecJson(report: CodecReport, rerun: Rerun): string {
  const causes = report.causes.map(({ smallest: { vector, json, error }, ...cause }) => ({
    ...cause,
    smallest: { name: vector.name, sent: JSON.stringify(vector.value), wrote: json, error },
    rerun: rerun(vector.name),
  }));
  return `${printable(JSON.stringify({ holds: holds(report), ...report, causes }, null, 2))}\n`;
}

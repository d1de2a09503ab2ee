// What `runwire check --format` can print.
import type { Finding } from "@runwire/checker";
import { counted } from "../reports/counted.js";
import { junit } from "../reports/junit.js";
import { printable, printableLine } from "../terminal.js";
import { type Checked, describe, extent, fails, tally, verdictOf, where } from "./wording.js";

/** Breaks a list of ours into indented lines. */
function wrapped(ids: readonly string[]): string[] {
  return (ids.join(" ").match(/\S.{0,90}(?= |$)/g) ?? []).map((line) => `  ${line}`);
}

function text(checked: Checked): string {
  const { target, findings, notes, judged, unjudged } = checked;
  const missed = unjudged.filter(({ observable }) => observable).map(({ rule }) => rule);
  const lines = [
    `Checked ${target}: ${extent(checked)}`,
    ...findings.flatMap((finding) => [
      "",
      `${finding.level} ${finding.rule}  ${where(finding, checked)}`,
      ...describe(finding, checked).map((line) => `  ${line}`),
    ]),
    ...(notes.length > 0 ? ["", ...notes.map(({ message }) => `Note: ${message}`)] : []),
    ...(missed.length > 0 ? ["", "No chance to judge:", ...wrapped(missed)] : []),
    "",
    `${tally(checked)}. ${counted(judged.length, "rule")} judged, ${missed.length} not, and ${unjudged.length - missed.length} cannot be seen from outside.`,
  ];
  return `${lines.map(printableLine).join("\n")}\n`;
}

function json(checked: Checked): string {
  return `${printable(JSON.stringify({ verdict: verdictOf(checked), ...checked }, null, 2))}\n`;
}

/** One case per rule, so that a CI system can follow a rule from build to build. */
function asJunit(checked: Checked): string {
  const { target, findings, notes, judged, unjudged } = checked;
  const told = (finding: Finding): string =>
    `${finding.level} at ${where(finding, checked)}: ${describe(finding, checked).join("\n")}`;
  const cases = judged.map((name) => {
    const broken = findings.filter(({ rule }) => rule === name);
    if (broken.length === 0) return { name };
    const detail = broken.map(told).join("\n\n");
    return broken.some((finding) => fails(finding, checked))
      ? { name, failure: detail }
      : { name, skipped: detail };
  });
  const skipped = unjudged
    .filter(({ observable }) => observable)
    .map(({ rule, reason }) => ({ name: rule, skipped: `Not judged. ${reason}` }));
  const errors = notes
    .filter(({ code }) => code === "unfinished")
    .map(({ message }) => ({ name: "the run ends", error: message }));
  return junit([{ name: `runwire check ${target}`, cases: [...cases, ...skipped, ...errors] }]);
}

/** A workflow command. GitHub decodes these escapes, so no text can end the command or begin another. */
function annotation(
  kind: string,
  properties: Record<string, string | number | undefined>,
  lines: string[],
): string {
  const encode = (value: string, special: RegExp): string =>
    printable(value).replace(special, encodeURIComponent);
  const listed = Object.entries(properties).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encode(String(value), /[%\n:,]/g)}`,
  );
  return `::${kind} ${listed.join(",")}::${encode(lines.join("\n"), /[%\n]/g)}\n`;
}

function github(checked: Checked): string {
  const { target, findings, notes, streams } = checked;
  const found = findings.map((finding) => {
    const isInFile = streams[finding.stream]?.lines === "file" && target !== "standard input";
    const place = isInFile && { file: target, line: finding.line };
    const title = `${finding.level} ${finding.rule} at ${where(finding, checked)}`;
    return annotation(
      fails(finding, checked) ? "error" : "warning",
      { ...place, title },
      describe(finding, checked),
    );
  });
  const noted = notes.map(({ message }) => annotation("notice", { title: "runwire check" }, [message]));
  return [...found, ...noted, `${tally(checked)}.\n`].join("");
}

export const formats = { text, json, junit: asJunit, github };

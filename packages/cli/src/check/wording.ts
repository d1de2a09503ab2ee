// The sentences that every format of a check's result shares.
import type { CheckResult, Finding, Place } from "@runwire/checker";
import { counted } from "../reports/counted.js";

/** A result, with what the command line adds to it. */
export interface Checked extends CheckResult {
  readonly target: string;
  readonly strict: boolean;
}

const FORMATS = { sse: "SSE", protobuf: "protobuf", "json-lines": "JSON Lines", json: "JSON" } as const;

export function fails({ level }: Finding, { strict }: Checked): boolean {
  return level === "MUST" || strict;
}

/** A run that was not seen to its end has not passed. */
export function verdictOf(checked: Checked): "passed" | "failed" | "unfinished" {
  if (checked.findings.some((finding) => fails(finding, checked))) return "failed";
  return checked.notes.some(({ code }) => code === "unfinished") ? "unfinished" : "passed";
}

/** What was read: "17 events in SSE, 8 probes". */
export function extent({ streams }: Checked): string {
  const read = streams.filter(({ events }) => events !== undefined);
  const events = counted(
    read.reduce((sum, stream) => sum + (stream.events ?? 0), 0),
    "event",
  );
  const formats = [...new Set(read.flatMap(({ format }) => (format ? [FORMATS[format]] : [])))].join(" and ");
  const probes = streams.length - read.length;
  return [
    formats ? `${events} in ${formats}` : events,
    read.length > 1 && counted(read.length, "stream"),
    probes > 0 && counted(probes, "probe"),
  ]
    .filter(Boolean)
    .join(", ");
}

export function tally(checked: Checked): string {
  const { findings } = checked;
  const musts = findings.filter(({ level }) => level === "MUST").length;
  if (findings.length === 0)
    return verdictOf(checked) === "passed" ? "No findings" : "Not judged in full, and nothing found so far";
  return `${counted(findings.length, "finding")}: ${musts} MUST, ${findings.length - musts} SHOULD`;
}

export function where({ stream, eventIndex, line, offset }: Place, { streams }: Checked): string {
  const { name = "", lines } = streams[stream] ?? {};
  // The first stream needs a name only beside another that was judged. A probe has no count of events.
  const isNamed = stream > 0 || streams[1]?.events !== undefined;
  const parts = [
    isNamed && name,
    eventIndex !== undefined && `event ${eventIndex}`,
    line !== undefined && `${lines === "body" ? "body line" : "line"} ${line}`,
    offset !== undefined && `byte ${offset}`,
  ];
  return parts.filter(Boolean).join(", ") || name;
}

/** Where else a defect shows: each different message once, then the places that only repeat one. */
export function repeatsOf(finding: Finding, checked: Checked): string[] {
  const seen = new Set([finding.message]);
  const lines: string[] = [];
  const same: number[] = [];
  for (const repeat of finding.repeats) {
    if (!seen.has(repeat.message)) lines.push(`Also ${where(repeat, checked)}: ${repeat.message}`);
    else if (repeat.eventIndex !== undefined && repeat.stream === finding.stream)
      same.push(repeat.eventIndex);
    seen.add(repeat.message);
  }
  const rest = finding.count - 1 - lines.length;
  if (rest <= 0) return lines;
  const times = counted(rest, "more time");
  const events = [...new Set(same)];
  if (events.length === 0) return [...lines, `${times}.`];
  const noun = events.length > 1 ? "events" : "event";
  // A finding keeps only some of its places.
  const ending = rest > same.length ? ", …" : ".";
  return [...lines, `${times}, at ${noun} ${events.join(", ")}${ending}`];
}

/** The body of a finding as lines of plain text. */
export function describe(finding: Finding, checked: Checked): string[] {
  const { message, excerpt, fix } = finding;
  return [
    message,
    ...(excerpt === undefined ? [] : [`> ${excerpt}`]),
    ...repeatsOf(finding, checked),
    `Fix: ${fix}`,
  ];
}

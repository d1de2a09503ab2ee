// Known-failing lists: reading one, applying it to a result, and writing today's failures as one.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Corpus } from "./corpus.js";
import { CorpusError, readText } from "./files.js";
import type { Fixture } from "./fixture.js";
import type { Result } from "./verdict.js";

export interface KnownFailing {
  fixture: string;
  /** Empty for every lane. */
  lanes: string[];
  reason: string;
}

/** A name, which can be a bullet's or a file's, and the rest of the line. */
const ENTRY = /^(?:[-*]\s+)?(?:[^\s#]*[/\\])?([^\s#]+?)(?:\.json)?(?=:?(?:[\s#]|$))(.*)$/s;
/** Words before a `#` are lanes, unless they are set off as prose or the `#` is that of a number. */
const LANES = /^((?:[\s,]+[^\s,:#\u2013\u2014-][^\s,#]*)*)\s*#(?!\d)(.*)$/s;

const HEADING = `# Fixtures that are known to fail. One that starts to pass must be taken off this list.
# FIXTURE [LANE...] # reason

`;

/** Each entry with the number of its line. An entry with no reason takes that of the comment above it. */
export function readEntries(file: string): Map<number, KnownFailing> {
  const entries = new Map<number, KnownFailing>();
  let above = "";
  for (const [index, untrimmed] of readText(file).split("\n").entries()) {
    const line = untrimmed.trim();
    const [, fixture, rest = ""] = ENTRY.exec(line) ?? [];
    if (fixture === undefined) {
      above = line.replace(/^#+\s*/, "");
      continue;
    }
    const [, lanes = "", reason = rest.replace(/^[\s:#\u2013\u2014-]+/, "")] = LANES.exec(rest) ?? [];
    entries.set(index + 1, {
      fixture,
      lanes: lanes.match(/[^\s,]+/g) ?? [],
      reason: reason.trim() || above || "The list gives no reason.",
    });
  }
  return entries;
}

function hasFixture(corpus: Corpus, name: string): boolean {
  return corpus.entries.some(({ fixture }) => fixture.name === name);
}

export function appliesTo({ lanes }: KnownFailing, lane: string): boolean {
  return lanes.length === 0 || lanes.includes(lane);
}

/**
 * Reads lines of the form `FIXTURE [LANE...] # reason`, or `FIXTURE reason`. A name that is not in the
 * corpus, and was never in it, is an error.
 */
export function loadKnownFailing(file: string, corpus: Corpus): KnownFailing[] {
  const entries = readEntries(file);
  for (const [line, { fixture }] of entries) {
    if (hasFixture(corpus, fixture) || corpus.retired?.includes(fixture)) continue;
    const why = `the corpus has no fixture named ${fixture}; a line is "FIXTURE [LANE...] # reason"`;
    throw new CorpusError("invalid-list", file, `line ${line}`, why);
  }
  return [...entries.values()];
}

/** The list is strict: an entry that has started to pass is a failure, so that it cannot outlive its cause. */
export function withListing(result: Result, listings: readonly KnownFailing[]): Result {
  const listed = listings.find((listing) => appliesTo(listing, result.lane));
  if (!listed && listings.length > 0 && result.status === "failed") {
    const others = listings.flatMap(({ lanes }) => lanes).join(", ");
    return { reason: `It is listed as known to fail, but only on these lanes: ${others}.`, ...result };
  }
  if (!listed || ["error", "not-judged", "departs"].includes(result.status)) return result;
  if (result.status === "failed") return { ...result, status: "known-failing", reason: listed.reason };
  const { different: _different, ...unmarked } = result;
  return {
    ...unmarked,
    status: "failed",
    reason: "It is listed as known to fail, but passes: remove it from the list.",
  };
}

/** The main rule and the assertions that are red, as in `STATE-4: state, warningCodes`. */
function reasonFor(fixture: Fixture, { assertions, pair }: Result): string {
  const red = assertions.filter(({ status }) => status === "failed").map(({ name }) => name);
  const what = red.join(", ") || (pair ? "its pair" : "its pin");
  return [fixture.rules?.[0], what].filter(Boolean).join(": ").replace(/\s+/g, " ");
}

/** The entries of one fixture after a run. A lane that gave no verdict keeps what was listed for it. */
function revised(fixture: Fixture, results: readonly Result[], earlier: KnownFailing[]): KnownFailing[] {
  const judged = results
    .filter(({ status }) => status !== "error" && status !== "departs")
    .map(({ lane }) => lane);
  const kept = earlier.flatMap((entry) => {
    const listed = entry.lanes.length > 0 ? entry.lanes : results.map(({ lane }) => lane);
    const lanes = listed.filter((lane) => !judged.includes(lane));
    return lanes.length > 0 ? { ...entry, lanes } : [];
  });
  const failing = results
    .filter(({ status }) => status === "failed")
    .map((result) => ({
      fixture: fixture.name,
      lanes: [result.lane],
      reason: earlier.find((entry) => appliesTo(entry, result.lane))?.reason ?? reasonFor(fixture, result),
    }));
  return [...kept, ...failing];
}

/**
 * Writes the failures of a run that had no list to `file`, and returns its rows with them marked as known.
 * An existing list keeps its reasons, and its entries for fixtures of `corpus` and lanes that did not run.
 */
export function recordKnownFailing<Row extends { fixture: Fixture; results: Result[] }>(
  file: string,
  corpus: Corpus,
  rows: readonly Row[],
): Row[] {
  const earlier = existsSync(file) ? [...readEntries(file).values()] : [];
  const entries = corpus.entries.flatMap(({ fixture }) => {
    // A line cannot name a fixture with a space or a `#` in its name, so that one goes on failing.
    if (ENTRY.exec(fixture.name)?.[1] !== fixture.name) return [];
    const listed = earlier.filter((entry) => entry.fixture === fixture.name);
    const row = rows.find((other) => other.fixture.name === fixture.name);
    return row ? revised(fixture, row.results, listed) : listed;
  });
  const lines = entries.map(({ fixture, lanes, reason }) => `${[fixture, ...lanes].join(" ")} # ${reason}\n`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, HEADING + lines.join(""));
  return rows.map((row) => {
    const listings = entries.filter((entry) => entry.fixture === row.fixture.name);
    return { ...row, results: row.results.map((result) => withListing(result, listings)) };
  });
}

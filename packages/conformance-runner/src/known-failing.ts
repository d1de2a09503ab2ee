import type { Corpus } from "./corpus.js";
import { CorpusError, readText } from "./files.js";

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

/**
 * Reads lines of the form `FIXTURE [LANE...] # reason`, or `FIXTURE reason`. An entry with no reason takes
 * that of the comment above it. A name that is not in the corpus is an error.
 */
export function loadKnownFailing(file: string, corpus: Corpus): KnownFailing[] {
  const entries: KnownFailing[] = [];
  let above = "";
  for (const [index, untrimmed] of readText(file).split("\n").entries()) {
    const line = untrimmed.trim();
    const [, fixture, rest = ""] = ENTRY.exec(line) ?? [];
    if (fixture === undefined) {
      above = line.replace(/^#+\s*/, "");
      continue;
    }
    if (!corpus.entries.some((entry) => entry.fixture.name === fixture)) {
      const why = `the corpus has no fixture named ${fixture}; a line is "FIXTURE [LANE...] # reason"`;
      throw new CorpusError("invalid-list", file, `line ${index + 1}`, why);
    }
    const [, lanes = "", reason = rest.replace(/^[\s:#\u2013\u2014-]+/, "")] = LANES.exec(rest) ?? [];
    entries.push({
      fixture,
      lanes: lanes.match(/[^\s,]+/g) ?? [],
      reason: reason.trim() || above || "The list gives no reason.",
    });
  }
  return entries;
}

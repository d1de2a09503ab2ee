import type { Corpus } from "./corpus.js";
import { CorpusError, readText } from "./files.js";

export interface KnownFailing {
  fixture: string;
  /** Empty for every lane. */
  lanes: string[];
  reason: string;
}

/** Reads lines of the form `FIXTURE [LANE...] # reason`. A name that is not in the corpus is an error. */
export function loadKnownFailing(file: string, corpus: Corpus): KnownFailing[] {
  return readText(file)
    .split("\n")
    .flatMap((line, index) => {
      const [head = "", ...rest] = line.split("#");
      const [name = "", ...lanes] = head.trim().split(/\s+/);
      if (!name) return [];
      const fixture = name.replace(/\.json$/, "");
      const reason = rest.join("#").trim();
      const refusal = (why: string): CorpusError =>
        new CorpusError("invalid-list", file, `line ${index + 1}`, why);
      if (!reason) throw refusal('has no reason; write "FIXTURE [LANE...] # reason"');
      if (!corpus.entries.some((entry) => entry.fixture.name === fixture)) {
        throw refusal(`the corpus has no fixture named ${fixture}`);
      }
      return { fixture, lanes, reason };
    });
}

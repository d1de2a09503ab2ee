// What a check finds, and how repeated breaches become one finding.
import type { Breach } from "@runwire/core/producer";
import { rules } from "@runwire/protocol/rules";

/** Where something was seen. A fault of the response as a whole has only `stream`. */
export interface Place {
  /** Index into the result's `streams`. */
  readonly stream: number;
  /** Counts from 0, and includes frames that could not be read. */
  readonly eventIndex?: number;
  /** Counts from 1, in what the stream's `lines` names. */
  readonly line?: number;
  /** Of a protobuf frame, in bytes from the start of the body. */
  readonly offset?: number;
}

/** One place at which a defect shows, and what is wrong there. */
export interface Occurrence extends Place {
  readonly message: string;
  /** A JSON Pointer into the event. */
  readonly path?: string;
  readonly excerpt?: string;
  /** The id of the message, call, step or subagent that was left open. */
  readonly itemId?: string;
}

/** One defect, at the place where it first shows. */
export interface Finding extends Occurrence {
  readonly rule: string;
  readonly level: "MUST" | "SHOULD";
  /** The rule that a client cites for this in its error or warning, if it is another. */
  readonly consumerRule?: string;
  /** What to change. */
  readonly fix: string;
  /** How often the defect shows, the first time included. */
  readonly count: number;
  /** Some of the later occurrences, those with a new message for preference. */
  readonly repeats: readonly Occurrence[];
}

/** Something worth knowing that breaks no rule, or a limit on what was judged. */
export interface Note {
  readonly code: "buffered" | "unfinished" | "run-error" | "masked" | "not-judged";
  readonly message: string;
}

type Group = Finding & { count: number; repeats: Occurrence[] };

const SHOULD: ReadonlySet<string> = new Set(rules.filter((r) => r.level === "SHOULD").map((r) => r.id));

/** A stream can make up causes without end, such as a new unknown key on each event. */
const MAX_CAUSES = 200;
const PLAIN_REPEATS = 9;
const MAX_REPEATS = 40;

/** Groups breaches into findings, in memory that does not grow with the stream. */
export class Findings {
  readonly #groups = new Map<string, Group>();
  readonly #notes = new Map<string, Note>();
  /** The rules that something in the stream put to the test. */
  readonly judged = new Set<string>();

  add(breach: Breach, place: Place, excerpt?: string): void {
    const { rule, cause, message, fix, path, itemId, consumerRule } = breach;
    const first = {
      ...place,
      message,
      ...(path !== undefined && { path }),
      ...(itemId !== undefined && { itemId }),
      ...(excerpt !== undefined && { excerpt }),
    };
    const level = breach.level ?? (SHOULD.has(rule) ? "SHOULD" : "MUST");
    const cited = consumerRule !== undefined && consumerRule !== rule && { consumerRule };
    this.#file(`${rule} ${cause}`, { rule, level, ...cited, ...first, fix, count: 1, repeats: [] });
  }

  /** Takes over the findings that `other` was holding back. */
  absorb(other: Findings): void {
    for (const [key, group] of other.#groups) this.#file(key, group);
  }

  /** Only the first note with each cause is kept. */
  note(code: Note["code"], message: string, cause: string = message): void {
    if (this.#notes.size < MAX_CAUSES && !this.#notes.has(cause)) this.#notes.set(cause, { code, message });
  }

  /** Tells of something that the producer sent and that could not be read. With that, a check cannot pass. */
  noteGap(message: string): void {
    this.note("not-judged", message);
    this.note("unfinished", "Part of the recording could not be read, so the check is not complete.");
  }

  get notes(): Note[] {
    return [...this.#notes.values()];
  }

  /** In stream order, with the faults of a response ahead of those of its events. */
  list(): Finding[] {
    return [...this.#groups.values()].sort(
      (a, b) => a.stream - b.stream || (a.eventIndex ?? -1) - (b.eventIndex ?? -1),
    );
  }

  #file(cause: string, found: Group): void {
    this.judged.add(found.rule);
    const key =
      this.#groups.has(cause) || this.#groups.size < MAX_CAUSES ? cause : `${found.level} ${found.rule}`;
    const group = this.#groups.get(key);
    if (!group) {
      this.#groups.set(key, found);
      return;
    }
    group.count += found.count;
    if (group.repeats.length >= MAX_REPEATS) return;
    const { rule, level, consumerRule, fix, count, repeats, ...first } = found;
    for (const next of [first, ...repeats]) {
      const isNew = ![group, ...group.repeats].some(({ message }) => message === next.message);
      if (group.repeats.length < (isNew ? MAX_REPEATS : PLAIN_REPEATS)) group.repeats.push(next);
    }
  }
}

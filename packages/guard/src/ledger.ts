// The ledger's format: lines of text, and the facts that they add up to.
import type { Place } from "./finding.js";

const KINDS = ["message", "enum", "field", "value", "extension", "service", "method", "member", "reserved"];

/**
 * One fact of the protocol. A field, value or method is named `Owner.name`. What a list holds is named
 * `Owner/list/item`, and is a fact of its own, so that a list grows by a new line.
 */
export type Entry = {
  kind: string;
  name: string;
  traits: Record<string, string>;
  at: Place;
};

/** By name, in the order of declaration or of release. */
export type Entries = Map<string, Entry>;

export type Waiver = { name: string; reason: string; at: Place };

/** A line that says something, with its spacing made regular. */
export type Line = { text: string; at: Place };

/** What a ledger's lines add up to. For each name, the last line counts. */
export type Released = {
  entries: Entries;
  /** Entries that a waiver removed or renumbered. Their numbers stay taken. */
  removed: Entry[];
};

/** The commit whose ledger says what has been released. */
export type Base = { commit: string; label: string; lines: Line[] };

/** Makes any text one word of a ledger line. */
export function word(text: string): string {
  return text.replace(/[\s\p{Cc}%/]/gu, encodeURIComponent);
}

/** The name of what holds the entry. It is empty at the top of a file that has no package. */
export function ownerOf({ name }: Entry): string {
  const end = name.includes("/") ? name.indexOf("/") : name.lastIndexOf(".");
  return end === -1 ? "" : name.slice(0, end);
}

export function childrenOf(owner: string, kind: string, entries: Entries): Entry[] {
  return [...entries.values()].filter((entry) => entry.kind === kind && ownerOf(entry) === owner);
}

export function localName({ name }: Entry): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

/** Whether a message or an enum reserves every number from `first` to `last`. */
export function reserves(owner: string, first: number, last: number, entries: Entries): boolean {
  const ranges = childrenOf(owner, "reserved", entries)
    .filter(({ traits }) => traits.number !== undefined)
    .map(({ traits }) => ({ start: Number(traits.number), end: Number(traits.last ?? traits.number) }))
    .sort((one, other) => one.start - other.start);
  let uncovered = first;
  for (const { start, end } of ranges) {
    if (start <= uncovered && uncovered <= end) uncovered = end + 1;
  }
  return uncovered > last;
}

export function show({ kind, name, traits }: Entry): string {
  return [kind, name, ...Object.entries(traits).map(([key, value]) => `${key}=${value}`)].join(" ");
}

export function linesOf(ledger: string, file: string): Line[] {
  return ledger
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim().replace(/\s+/g, " "), at: { file, line: index + 1 } }))
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}

/** A line that is not in the ledger's format. */
export class UnreadableLine extends Error {
  constructor({ text, at }: Line, expected: string) {
    super(`${at.file}:${at.line}: expected ${expected}, but found: ${text.slice(0, 200)}`);
  }
}

export function isWaiver({ text }: Line): boolean {
  return text.split(" ")[0] === "waive";
}

export function waiverOf(line: Line): Waiver {
  const [, name, ...reason] = line.text.split(" ");
  if (name === undefined || reason.length === 0) {
    throw new UnreadableLine(line, "a waiver with its reason (waive NAME REASON)");
  }
  return { name, reason: reason.join(" "), at: line.at };
}

function entryOf(line: Line, ownKinds: string[]): Entry {
  const [kind = "", name, ...pairs] = line.text.split(" ");
  const isKnown = KINDS.includes(kind) || ownKinds.includes(kind);
  if (!isKnown || !name || !pairs.every((pair) => pair.includes("="))) {
    throw new UnreadableLine(line, "an entry (KIND NAME KEY=VALUE...) or a waiver");
  }
  const traits = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/, 2)));
  return { kind, name, traits, at: line.at };
}

/** `ownKinds` are the kinds of entry that a project adds to those of a proto. */
export function fold(lines: Line[], ownKinds: string[] = []): Released {
  const entries: Entries = new Map();
  const removed: Entry[] = [];
  for (const line of lines.filter((line) => !isWaiver(line))) {
    const [first, name = ""] = line.text.split(" ");
    const earlier = entries.get(name);
    if (first === "removed") {
      if (!earlier) throw new UnreadableLine(line, "the removal of an earlier entry");
      removed.push(earlier);
      entries.delete(name);
    } else {
      const entry = entryOf(line, ownKinds);
      if (earlier && earlier.traits.number !== entry.traits.number) removed.push(earlier);
      entries.set(name, entry);
    }
  }
  return { entries, removed };
}

/** The lines of an earlier ledger that a later one lacks. */
export function lostLines(earlier: Line[], later: Line[]): Line[] {
  const present = new Set(later.map(({ text }) => text));
  return earlier.filter(({ text }) => !present.has(text));
}

/** The traits that two entries disagree on. */
export function differences(before: Entry, after: Entry): string[] {
  const keys = new Set([...Object.keys(before.traits), ...Object.keys(after.traits)]);
  return [...keys].filter((key) => before.traits[key] !== after.traits[key]);
}

/** The lines that bring a ledger up to the proto. */
export function linesToAppend(released: Released, current: Entries): string[] {
  const gone = [...released.entries.keys()].filter((name) => !current.has(name));
  const fresh = [...current.values()].filter((entry) => {
    const before = released.entries.get(entry.name);
    return before?.kind !== entry.kind || differences(before, entry).length > 0;
  });
  return [...gone.map((name) => `removed ${name}`), ...fresh.map(show)];
}

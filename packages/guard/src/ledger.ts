// The ledger's format: lines of text, and the facts that they add up to.
import { unescape as decode } from "node:querystring";
import type { Place } from "./finding.js";

/** What a ledger is written in today. One with no `format` line is of format 1. */
export const FORMAT = 2;

// biome-ignore format: a list of words
const KINDS = [
  "message", "enum", "field", "value", "extension", "service", "method", "member", "reserved", "extensions",
];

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
  /** The packages that are left out. */
  unstable: Set<string>;
  format: number;
};

/** Makes any text one word of a ledger line. */
export function word(text: string): string {
  return text.replace(/[\s\p{Cc}%/]/gu, encodeURIComponent);
}

/** Words of a ledger line as the proto has them, for a person to read. */
export const asWritten = (words: string): string => decode(words);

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

/** Whether an entry is of this package, or of one below it. */
export function isInPackage({ name }: Entry, packageName: string): boolean {
  return name.startsWith(`${packageName}.`) || name.startsWith(`${packageName}/`);
}

/** Whether each number of a reserved or extension range is still in some range of that kind. */
export function isStillSetAside(range: Entry, entries: Entries): boolean {
  const first = Number(range.traits.number);
  const last = Number(range.traits.last ?? first);
  const ranges = childrenOf(ownerOf(range), range.kind, entries)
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

/** The first word of a line, which says what kind of line it is. */
export function keywordOf({ text }: Line): string {
  return text.split(" ", 1)[0] as string;
}

export function isWaiver(line: Line): boolean {
  return keywordOf(line) === "waive";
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
  const released: Released = { entries: new Map(), removed: [], unstable: new Set(), format: 1 };
  const { entries, unstable } = released;
  for (const line of lines) {
    const [keyword, name = ""] = line.text.split(" ");
    const earlier = entries.get(name);
    switch (keyword) {
      case "waive":
      case "withdrawn":
        break;
      case "format":
        if (name !== `${FORMAT}`)
          throw new UnreadableLine(line, `format ${FORMAT} (is the guard out of date?)`);
        released.format = FORMAT;
        break;
      case "unstable":
        unstable.add(name);
        for (const entry of entries.values()) if (isInPackage(entry, name)) entries.delete(entry.name);
        released.removed = released.removed.filter((entry) => !isInPackage(entry, name));
        break;
      case "stable":
        unstable.delete(name);
        break;
      case "removed":
        if (!earlier) throw new UnreadableLine(line, "the removal of an earlier entry");
        released.removed.push(earlier);
        entries.delete(name);
        break;
      default: {
        const entry = entryOf(line, ownKinds);
        if (earlier && earlier.traits.number !== entry.traits.number) released.removed.push(earlier);
        entries.set(name, entry);
      }
    }
  }
  return released;
}

/** The lines that a ledger has beyond the known ones. A line that it has twice, and they once, is among them. */
export function linesBeyond(known: Line[], lines: Line[]): Line[] {
  const counts = new Map<string, number>();
  for (const { text } of known) counts.set(text, (counts.get(text) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count <= 0;
  });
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

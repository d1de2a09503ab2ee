import type { Place } from "./finding.js";

export const LEDGER = "proto/ledger.txt";

const KINDS = ["message", "enum", "field", "value", "member", "reserved"] as const;

/**
 * One fact of the protocol. A field or value is named `Owner.name`. What a list holds is named
 * `Owner/list/item`, and is a fact of its own, so that a list grows by a new line.
 */
export type Entry = {
  kind: (typeof KINDS)[number];
  name: string;
  traits: Record<string, string>;
  at: Place;
};

/** By name. */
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

const HEADER = `# What the proto has released, one fact a line. \`npm run generate\` appends to this file, and
# \`npm run guard\` holds the proto to it. Only waivers are written by hand: see docs/proto.md.
`;

/** Makes any text one word of a ledger line. */
export function word(text: string): string {
  return text.replace(/[\s\p{Cc}%/]/gu, encodeURIComponent);
}

export function ownerOf({ kind, name }: Entry): string {
  return name.slice(0, kind === "member" || kind === "reserved" ? name.indexOf("/") : name.lastIndexOf("."));
}

export function childrenOf(owner: string, kind: Entry["kind"], entries: Entries): Entry[] {
  return [...entries.values()].filter((entry) => entry.kind === kind && ownerOf(entry) === owner);
}

export function localName({ name }: Entry): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

export function show({ kind, name, traits }: Entry): string {
  return [kind, name, ...Object.entries(traits).map(([key, value]) => `${key}=${value}`)].join(" ");
}

export function linesOf(ledger: string): Line[] {
  return ledger
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim().replace(/\s+/g, " "), at: { file: LEDGER, line: index + 1 } }))
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}

export function render(lines: string[]): string {
  return `${HEADER}\n${lines.map((line) => `${line}\n`).join("")}`;
}

function refuse({ text, at }: Line, expected: string): never {
  throw new Error(`${at.file}:${at.line}: expected ${expected}, but found: ${text.slice(0, 200)}`);
}

export function isWaiver({ text }: Line): boolean {
  return text.split(" ")[0] === "waive";
}

export function waiverOf(line: Line): Waiver {
  const [, name, ...reason] = line.text.split(" ");
  if (name === undefined || reason.length === 0) refuse(line, "a waiver with its reason (waive NAME REASON)");
  return { name, reason: reason.join(" "), at: line.at };
}

export function fold(lines: Line[]): Released {
  const released: Released = { entries: new Map(), removed: [] };
  for (const line of lines.filter((line) => !isWaiver(line))) {
    const [first, name = "", ...pairs] = line.text.split(" ");
    if (first === "removed") {
      released.removed.push(released.entries.get(name) ?? refuse(line, "the removal of an earlier entry"));
      released.entries.delete(name);
      continue;
    }
    const kind = KINDS.find((known) => known === first);
    if (!kind || !name || !pairs.every((pair) => pair.includes("="))) {
      refuse(line, "an entry (KIND NAME KEY=VALUE...) or a waiver");
    }
    const traits = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/, 2)));
    const earlier = released.entries.get(name);
    if (earlier && earlier.traits.number !== traits.number) released.removed.push(earlier);
    released.entries.set(name, { kind, name, traits, at: line.at });
  }
  return released;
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

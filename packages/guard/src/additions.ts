// What is new must not change what a released peer's bytes mean.
import { successorOf } from "./changes.js";
import type { Finding } from "./finding.js";
import { type Entries, type Entry, ownerOf, type Released } from "./ledger.js";

/** The entries that are new. One that was only renamed has had its finding, and so has what it holds. */
export function additionsTo(released: Entries, current: Entries): Entry[] {
  const gone = [...released.values()].filter(({ name }) => !current.has(name));
  const renamed = new Set(gone.map((entry) => successorOf(entry, released, current)?.name));
  return [...current.values()].filter(
    (entry) => !released.has(entry.name) && !renamed.has(entry.name) && !renamed.has(ownerOf(entry)),
  );
}

/** What an entry's number is unique within. */
function scopeOf(entry: Entry): string {
  return `${entry.kind} ${entry.traits.extendee ?? ownerOf(entry)}`;
}

function checkNumber(entry: Entry, removed: Entry[]): Finding[] {
  const { number } = entry.traits;
  if (number === undefined || entry.kind === "reserved") return [];
  const earlier = removed.find((gone) => scopeOf(gone) === scopeOf(entry) && gone.traits.number === number);
  if (!earlier) return [];
  const problem = `${entry.name} reuses the number ${number}, which was ${earlier.name} before a waiver.`;
  return [
    { ...entry.at, problem, instead: `Reserve ${number}, and take the next number that was never used.` },
  ];
}

/** Only proto2 and editions can say `required`. */
function checkRequired(entry: Entry, released: Entries): Finding[] {
  if (entry.traits.presence !== "required" || !released.has(ownerOf(entry))) return [];
  const problem = `${entry.name} is a new required field on the released ${ownerOf(entry)}. Released peers do not send it.`;
  return [{ ...entry.at, problem, instead: "Make it optional." }];
}

export function checkAdditions({ entries: released, removed }: Released, current: Entries): Finding[] {
  return additionsTo(released, current).flatMap((entry) => {
    const findings = [...checkNumber(entry, removed), ...checkRequired(entry, released)];
    return findings.map((finding) => ({ ...finding, waiveAs: entry.name }));
  });
}

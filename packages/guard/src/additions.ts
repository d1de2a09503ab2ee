// What is new must not change what a released peer's bytes mean.
import { successorOf } from "./changes.js";
import { isClosed } from "./features.js";
import type { Finding } from "./finding.js";
import { asWritten, type Entries, type Entry, ownerOf, type Released } from "./ledger.js";
import type { OptionRules } from "./options.js";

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

/** `vacated` are the entries that this very change removes or renumbers. A waiver for one of them is not for its heir. */
function checkNumber(entry: Entry, removed: Entry[], vacated: Entry[]): Finding[] {
  const { number } = entry.traits;
  if (!["field", "value", "extension"].includes(entry.kind)) return [];
  const hadIt = (gone: Entry): boolean => scopeOf(gone) === scopeOf(entry) && gone.traits.number === number;
  const instead = `Reserve ${number}, and take the next number that was never used.`;
  const earlier = removed.find(hadIt);
  if (earlier) {
    const problem = `${entry.name} reuses the number ${number}, which was ${earlier.name} before a waiver.`;
    return [{ ...entry.at, problem, instead }];
  }
  const holder = vacated.find(hadIt);
  if (!holder) return [];
  const problem = `${entry.name} reuses the number ${number}, which released peers read as ${holder.name}.`;
  return [{ ...entry.at, problem, instead, isNewRule: true }];
}

/** Only proto2 and editions can say `required`. */
function checkRequired(entry: Entry, released: Entries): Finding[] {
  if (entry.traits.presence !== "required" || !released.has(ownerOf(entry))) return [];
  const problem = `${entry.name} is a new required field on the released ${ownerOf(entry)}. Released peers do not send it.`;
  return [{ ...entry.at, problem, instead: "Make it optional." }];
}

/** A closed enum's unknown value leaves its field unset, and a message without a required field does not parse. */
function checkClosedEnum(entry: Entry, released: Entries): Finding[] {
  const owner = ownerOf(entry);
  if (entry.kind !== "value" || !isClosed(released.get(owner))) return [];
  const entries = [...released.values()];
  const isAlias = entries.some(
    (old) => scopeOf(old) === scopeOf(entry) && old.traits.number === entry.traits.number,
  );
  const holder = entries.find(({ traits }) => traits.type === owner && traits.presence === "required");
  if (!holder || isAlias) return [];
  const problem = `${entry.name} is a new value of the closed enum of the required ${holder.name}. Released peers reject a message that has it.`;
  return [
    { ...entry.at, problem, instead: "Append an optional field with an enum of its own.", isNewRule: true },
  ];
}

function checkListItem(entry: Entry, released: Entries): Finding[] {
  const [owner = "", list = "", item = ""] = entry.name.split("/");
  // A list that is new altogether has a finding on its owner.
  if (entry.kind !== "member" || released.get(owner)?.traits[asWritten(list)] !== "listed") return [];
  const problem = `"${asWritten(item)}" was added to the option ${list} of ${owner}, which can alter what peers send or accept.`;
  const instead = `Take it out. For the other rule, append a new ${released.get(owner)?.kind} with a new name.`;
  return [{ ...entry.at, problem, instead, isNewRule: true }];
}

export function checkAdditions(
  { entries: released, removed }: Released,
  current: Entries,
  { listsCanGrow }: OptionRules = {},
): Finding[] {
  const vacated = [...released.values()].filter(
    ({ name, traits }) => current.get(name)?.traits.number !== traits.number,
  );
  return additionsTo(released, current).flatMap((entry) => {
    const findings = [
      ...checkNumber(entry, removed, vacated),
      ...checkRequired(entry, released),
      ...checkClosedEnum(entry, released),
      ...(listsCanGrow ? [] : checkListItem(entry, released)),
    ];
    return findings.map((finding) => ({ ...finding, waiveAs: entry.name }));
  });
}

// What was released must still be there, as it was.
import { FEATURE_WORDS } from "./features.js";
import type { Finding } from "./finding.js";
import {
  asWritten,
  differences,
  type Entries,
  type Entry,
  isStillSetAside,
  ownerOf,
  show,
} from "./ledger.js";

const REPLACE = "Restore it, mark it [deprecated = true], and append its replacement";
const SUPERSEDE = `${REPLACE} as an optional field with a new name and number.`;

/** Traits that are part of a declaration, and need no advice of their own. */
const OWN_TRAITS = ["request", "response", "extendee", "default"];

/** The entry that is one that is gone, under a new name. With another type it only reuses the number. */
export function successorOf(gone: Entry, released: Entries, current: Entries): Entry | undefined {
  if (gone.kind !== "field" && gone.kind !== "value") return undefined;
  return [...current.values()].find(
    (entry) =>
      entry.kind === gone.kind &&
      entry.traits.number === gone.traits.number &&
      entry.traits.type === gone.traits.type &&
      ownerOf(entry) === ownerOf(gone) &&
      !released.has(entry.name),
  );
}

function restoration({ kind }: Entry): string {
  if (["field", "value", "extension"].includes(kind)) return "Restore it and mark it [deprecated = true]";
  if (["message", "enum", "service", "method"].includes(kind)) {
    return "Restore it and mark it option deprecated = true";
  }
  return "Restore it";
}

function removal(gone: Entry, released: Entries, current: Entries): Finding {
  const owner = ownerOf(gone);
  const at = (current.get(owner) ?? gone).at;
  const successor = successorOf(gone, released, current);
  if (successor) {
    return {
      ...successor.at,
      problem: `${gone.name} (number ${gone.traits.number}) was renamed to ${successor.name}. JSON carries the name.`,
      instead: `${REPLACE} with the new name and a new number.`,
    };
  }
  const [, list, ...rest] = gone.name.split("/");
  const item = asWritten(rest.join("/"));
  if (gone.kind === "reserved") {
    return {
      ...at,
      problem: `${owner} no longer reserves ${item}. Old peers may still send it with its old meaning.`,
      instead: "Restore the reservation, and give what is new a name and number that were never used.",
    };
  }
  if (gone.kind === "extensions") {
    return {
      ...at,
      problem: `${owner} no longer leaves all of ${item} to extensions. Other people's protos may use those numbers.`,
      instead: "Restore the range, and give what is new a number outside it.",
    };
  }
  // A file's options are filed under its package, which is no entry.
  if (gone.kind === "member" && !released.has(owner)) {
    return {
      ...at,
      problem: `No file of ${owner} has "${item}" in the option ${list} any more.`,
      instead: "Restore the option.",
    };
  }
  if (gone.kind === "member") {
    return {
      ...at,
      problem: `"${item}" was taken out of the option ${list} of ${owner}.`,
      instead: "Put it back, and say in the comment that producers should stop sending it.",
    };
  }
  return {
    ...at,
    problem: `${gone.name} was removed. The ledger has: ${asWritten(show(gone))}.`,
    instead: `${restoration(gone)}: released peers still use it.`,
  };
}

function change(before: Entry, after: Entry, trait: string): Finding {
  const { name, at } = after;
  const fromTo = asWritten(`from ${before.traits[trait] ?? "unset"} to ${after.traits[trait] ?? "unset"}`);
  const words = FEATURE_WORDS[trait];
  if (words) {
    const [without, withIt, harm] = words;
    const [was, is] = trait in after.traits ? [without, withIt] : [withIt, without];
    return {
      ...at,
      problem: `${name} was ${was}, and is now ${is}. ${harm}`,
      instead: `Keep it as it was. Under an edition, set ${trait} on the ${after.kind} itself.`,
    };
  }
  if (OWN_TRAITS.includes(trait)) {
    return {
      ...at,
      problem: `The ${trait} of ${name} changed ${fromTo}.`,
      instead: `Restore it, and append a new ${after.kind} with a new name.`,
    };
  }
  switch (trait) {
    case "number":
      return {
        ...at,
        problem: `${name} was renumbered ${fromTo}. Binary carries the number.`,
        instead: `Give it ${before.traits.number} again. What is new goes at the end, with the next free number.`,
      };
    case "type":
      return { ...at, problem: `${name} was retyped ${fromTo}.`, instead: SUPERSEDE };
    case "presence":
      return { ...at, problem: `The presence of ${name} changed ${fromTo}.`, instead: SUPERSEDE };
    default:
      return {
        ...at,
        problem: `The option ${trait} of ${name} changed ${fromTo}, which alters what peers send or accept.`,
        instead: `Restore the option. For the other shape or rule, append a new ${after.kind} with a new name.`,
      };
  }
}

/** A range that was widened, split or joined with another has a new name, and sets aside what it did. */
function isRedrawn(before: Entry, current: Entries): boolean {
  const isRange = ["reserved", "extensions"].includes(before.kind) && before.traits.number !== undefined;
  return isRange && isStillSetAside(before, current);
}

export function checkChanges(released: Entries, current: Entries): Finding[] {
  return [...released.values()].flatMap((before) => {
    const after = current.get(before.name);
    const owner = ownerOf(before);
    // The finding about an owner that is gone speaks for all that it held.
    if (released.has(owner) && !current.has(owner)) return [];
    if (!after && isRedrawn(before, current)) return [];
    const findings =
      after?.kind === before.kind
        ? differences(before, after).map((trait) => change(before, after, trait))
        : [removal(before, released, current)];
    return findings.map((finding) => ({ ...finding, waiveAs: before.name }));
  });
}

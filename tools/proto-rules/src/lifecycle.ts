// Released peers open and close items by an event's family and role, so those are in the ledger too.
import type { Protocol } from "@runwire/codegen/check";
import { type Entries, type Entry, type Finding, ownerOf, type Place, word } from "@runwire/guard/internal";
import { isCovered } from "./shims.js";

/** Each event's family, the key that names its item and its role, such as `tool-call:toolCallId:opens`. */
export function describeLifecycles({ lifecycles }: Protocol, placeOf: (text: string) => Place): Entry[] {
  return lifecycles.map(({ type, family, role }) => {
    const parts = family ? [family.name.replaceAll(" ", "-"), family.idKey, role].filter(Boolean) : ["none"];
    return {
      kind: "member",
      name: `ag_ui.EventType.${type}/lifecycle`,
      traits: { family: word(parts.join(":")) },
      at: placeOf(family ? `name: "${family.name}"` : ` ${type} =`),
    };
  });
}

/** A generated row would only drop a new way to close a released item, and the item would then stay open. */
export function checkNewClosers(released: Entries, current: Entries): Finding[] {
  const releasedRoles = new Set([...released.values()].map(({ traits }) => traits.family));
  return [...current.values()].flatMap((entry) => {
    const { family } = entry.traits;
    const event = current.get(ownerOf(entry));
    if (!family?.endsWith(":closes") || !releasedRoles.has(family) || !event) return [];
    if (released.has(event.name) || isCovered(event, "response", released, current)) return [];
    return {
      ...event.at,
      problem: `${event.name} is a new way to close a released item, and has no shim. For a released client the item stays open, which fails the run.`,
      instead: `Add a response row to the shim table that translates it, under the name of the generated row that would withhold it, with covers: ["${event.name}"].`,
      waiveAs: event.name,
      isNewRule: true,
    };
  });
}

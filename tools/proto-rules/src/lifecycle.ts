// Released peers open and close items by an event's family and role, so those are in the ledger too.
import type { Protocol } from "@runwire/codegen/check";
import { type Entry, type Place, word } from "@runwire/guard/internal";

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

// An addition without `since` is legal, but gets no generated downgrade, which is easy to overlook.
import { type Entries, type Entry, ownerOf } from "@runwire/guard/internal";
import { optionTypes } from "./additions.js";

export function adviseOnSince(released: Entries, current: Entries): string[] {
  const silent = optionTypes(current);
  // The arm of a tagged oneof, such as an event, has its `since` on the message that it carries.
  const sinceOf = ({ traits }: Entry): string | undefined =>
    traits["json.since"] ?? current.get(traits.type ?? "")?.traits["json_type.since"];
  return [...current.values()]
    .filter((entry) => entry.kind === "field" && !released.has(entry.name) && sinceOf(entry) === undefined)
    .filter((field) => released.has(ownerOf(field)) && !silent.has(ownerOf(field)))
    .map(({ name }) => `${name} has no \`since\`, so older peers are sent it as it is. See docs/proto.md.`);
}

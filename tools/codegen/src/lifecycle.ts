// Reads the families of events from the `family` options of the file that declares EventType.
import type { DescEnum } from "@bufbuild/protobuf";
import { refuse } from "./fields.js";
import { type FamilyOption, familyOptions } from "./options.js";

export const ROLES = ["opens", "continues", "closes", "chunk", "stands"] as const;

/** The events of a family, each with its role. */
export function membersOf(family: FamilyOption): { type: string; role: (typeof ROLES)[number] }[] {
  const members = ROLES.flatMap((role) => [family[role]].flat().map((type) => ({ type, role })));
  return members.filter(({ type }) => type !== "");
}

export function familiesOf(eventType: DescEnum): FamilyOption[] {
  const families = familyOptions(eventType.file);
  const unclaimed = new Set(eventType.values.map(({ name }) => name));
  for (const family of families) {
    const members = membersOf(family);
    for (const { type } of members) {
      if (!unclaimed.delete(type)) {
        refuse(eventType, `the family "${family.name}" lists ${type}, which is no event or is listed twice.`);
      }
    }
    const hasItems = members.some(({ role }) => role !== "stands");
    if (hasItems && !(family.idKey && family.opens && family.closes.length > 0)) {
      refuse(eventType, `the family "${family.name}" needs all of id_key, opens and closes.`);
    }
  }
  return families;
}

// Asks the generator whether it could carry the proto.
import type { FileRegistry } from "@bufbuild/protobuf";
import { findMistake, findUncarriedFields } from "@runwire/codegen/check";
import type { Accepted, Entries, Finding } from "@runwire/guard/internal";

/** What the generator refuses must stay out of the ledger, where it could no longer be mended. */
export function checkCodegen(registry: FileRegistry, current: Entries): Finding[] {
  const mistake = findMistake(registry);
  if (!mistake) return [];
  const { element, message } = mistake;
  const name = element.kind === "field" ? `${element.parent.typeName}.${element.name}` : element.typeName;
  const at = current.get(name)?.at;
  if (!at) throw mistake;
  const instead = "Mend it now, while the line is still a draft.";
  return [{ ...at, problem: `No code can be generated for ${message}`, instead }];
}

/** That is right for some fields, such as a new event's. For others it means that the message's was forgotten. */
export function adviseOnCarrying({ registry, released, current }: Accepted): string[] {
  const fresh = [...current.values()].filter(
    ({ kind, name }) => kind === "field" && !released.entries.has(name),
  );
  if (fresh.length === 0) return [];
  const uncarried = findUncarriedFields(registry);
  return fresh
    .filter(({ name }) => uncarried.has(name))
    .map(
      ({ name }) =>
        `${name} reaches only onEvent: no message or call that its event builds has a field of that name.`,
    );
}

// Asks the generator whether it could carry the proto.
import type { FileRegistry } from "@bufbuild/protobuf";
import { findMistake } from "@runwire/codegen/check";
import type { Entries, Finding } from "@runwire/guard/internal";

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

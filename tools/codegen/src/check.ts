// For the guard, which must not pay for loading @bufbuild/protoplugin and the compiler that comes with it.
import type { DescFile, FileRegistry } from "@bufbuild/protobuf";
import { carriedFieldsOf, chunkFieldsOf, uncarriedFieldsOf } from "./carried.js";
import { emitMapping } from "./emit/mapping.js";
import { Mistake } from "./fields.js";
import { membersOf } from "./lifecycle.js";
import { buildModel } from "./model.js";
import { type FamilyOption, familyOptions, loadOptions, protocolVersion } from "./options.js";

export { isNewer } from "./since.js";

/** What the file of EventType says of the protocol as a whole. It is as written: `findMistake` judges it. */
export interface Protocol {
  version: string;
  lifecycles: { type: string; family?: FamilyOption; role?: string }[];
}

const ownFiles = (registry: FileRegistry): DescFile[] =>
  [...registry.files].filter(({ name }) => !name.startsWith("google/protobuf/"));

export function readProtocol(registry: FileRegistry): Protocol {
  loadOptions(ownFiles(registry));
  const eventType = registry.getEnum("ag_ui.EventType");
  if (!eventType) throw new Error("The proto has no ag_ui.EventType.");
  const members = familyOptions(eventType.file).flatMap((family) =>
    membersOf(family).map((member) => ({ ...member, family })),
  );
  const lifecycles = eventType.values.map(
    ({ name }) => members.find(({ type }) => type === name) ?? { type: name },
  );
  return { version: protocolVersion(eventType.file), lifecycles };
}

/** The first thing in a compiled proto that the plugin would refuse. */
export function findMistake(registry: FileRegistry): Mistake | undefined {
  const files = ownFiles(registry);
  try {
    loadOptions(files);
    const model = buildModel(files, () => "");
    chunkFieldsOf(model);
    carriedFieldsOf(model);
    emitMapping(files);
    return undefined;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

/** The fields of events that reach only `onEvent`, by their names in the proto. Throws if it has a mistake. */
export function findUncarriedFields(registry: FileRegistry): Set<string> {
  loadOptions(ownFiles(registry));
  return uncarriedFieldsOf(buildModel(ownFiles(registry), () => ""));
}

// For the guard, which must not pay for loading @bufbuild/protoplugin and the compiler that comes with it.
import type { FileRegistry } from "@bufbuild/protobuf";
import { emitMapping } from "./emit/mapping.js";
import { Mistake } from "./fields.js";
import { buildModel } from "./model.js";
import { loadOptions } from "./options.js";

/** The first thing in a compiled proto that the plugin would refuse. */
export function findMistake(registry: FileRegistry): Mistake | undefined {
  const files = [...registry.files].filter(({ name }) => !name.startsWith("google/protobuf/"));
  try {
    loadOptions(files);
    buildModel(files, () => "");
    emitMapping(files);
    return undefined;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

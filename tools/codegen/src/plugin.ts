import type { DescEnum, DescField, DescMessage } from "@bufbuild/protobuf";
import { createEcmaScriptPlugin, getComments, runNodeJs, type Schema } from "@bufbuild/protoplugin";
import { emitJsonSchema } from "./emit/json-schema.js";
import { emitLifecycle } from "./emit/lifecycle.js";
import { emitMapping } from "./emit/mapping.js";
import { emitSchemas } from "./emit/schemas.js";
import { emitShapes } from "./emit/shapes.js";
import { emitTypes } from "./emit/types.js";
import { emitVersion } from "./emit/version.js";
import { buildModel } from "./model.js";
import { loadOptions } from "./options.js";

function docOf(element: DescMessage | DescField | DescEnum): string {
  const { leading, trailing } = getComments(element);
  return (leading ?? trailing ?? "").replace(/\s+/g, " ").trim();
}

function generateTs(schema: Schema): void {
  loadOptions(schema.allFiles);
  const model = buildModel(schema.files, docOf);
  const files = {
    "types.ts": emitTypes(model),
    "shapes.ts": emitShapes(model),
    "schemas.ts": emitSchemas(model),
    "mapping.ts": emitMapping(schema.files),
    "lifecycle.ts": emitLifecycle(model),
    "version.ts": emitVersion(model),
    "schema.json": emitJsonSchema(model),
  };
  for (const [name, text] of Object.entries(files)) schema.generateFile(name).print(text);
}

runNodeJs(createEcmaScriptPlugin({ name: "protoc-gen-runwire", version: "v1", generateTs }));

import type { DescEnum, DescField, DescMessage } from "@bufbuild/protobuf";
import { createEcmaScriptPlugin, getComments, runNodeJs, type Schema } from "@bufbuild/protoplugin";
import { emitCsharpShapes, emitCsharpTypes } from "./emit/csharp.js";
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

/** buf gives each use of a plugin one folder, so the C# files come from a second use, with `csharp=true`. */
function parseOptions(options: { key: string }[]): { isCsharp: boolean } {
  return { isCsharp: options.some(({ key }) => key === "csharp") };
}

function generateTs(schema: Schema<{ isCsharp: boolean }>): void {
  loadOptions(schema.allFiles);
  const model = buildModel(schema.files, docOf);
  if (schema.options.isCsharp) {
    schema.generateFile("Types.cs").print(emitCsharpTypes(model));
    schema.generateFile("Shapes.cs").print(emitCsharpShapes(model));
    return;
  }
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

runNodeJs(createEcmaScriptPlugin({ name: "protoc-gen-runwire", version: "v1", parseOptions, generateTs }));

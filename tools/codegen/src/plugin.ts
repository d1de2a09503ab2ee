// The buf plugin. buf gives each use of a plugin one folder, so `emit=` in buf.gen.yaml says which to fill.
import type { DescEnum, DescField, DescFile, DescMessage } from "@bufbuild/protobuf";
import { createEcmaScriptPlugin, getComments, runNodeJs, type Schema } from "@bufbuild/protoplugin";
import { emitCarried } from "./emit/carried.js";
import { emitCsharpCarried, emitCsharpShapes, emitCsharpTypes } from "./emit/csharp.js";
import { emitDrafts } from "./emit/drafts.js";
import { emitJsonSchema } from "./emit/json-schema.js";
import { emitLifecycle } from "./emit/lifecycle.js";
import { emitMapping } from "./emit/mapping.js";
import { emitProtoCopies, emitStockEntry } from "./emit/protobuf.js";
import { emitReference } from "./emit/reference.js";
import { emitRows } from "./emit/rows.js";
import { emitSchemas } from "./emit/schemas.js";
import { emitShapes } from "./emit/shapes.js";
import { emitTypes } from "./emit/types.js";
import { emitVectors } from "./emit/vectors.js";
import { emitVersion } from "./emit/version.js";
import { buildModel, type Model } from "./model.js";
import { loadOptions } from "./options.js";

function docOf(element: DescMessage | DescField | DescEnum): string {
  const { leading, trailing } = getComments(element);
  return (leading ?? trailing ?? "").replace(/\s+/g, " ").trim();
}

/** Each folder's files, by name. */
const FOLDERS: Record<string, (model: Model, files: readonly DescFile[]) => Record<string, string>> = {
  protocol: (model, files) => ({
    "types.ts": emitTypes(model),
    "shapes.ts": emitShapes(model),
    "schemas.ts": emitSchemas(model),
    "mapping.ts": emitMapping(files),
    "lifecycle.ts": emitLifecycle(model),
    "carried.ts": emitCarried(model),
    "version.ts": emitVersion(model),
    "schema.json": emitJsonSchema(model),
    "pb.ts": emitStockEntry(files),
    ...emitProtoCopies(files),
  }),
  csharp: (model) => ({
    "Types.cs": emitCsharpTypes(model),
    "Shapes.cs": emitCsharpShapes(model),
    "CarriedKeys.cs": emitCsharpCarried(model),
  }),
  rows: (model) => ({ "rows.ts": emitRows(model) }),
  drafts: emitDrafts,
  reference: emitReference,
  vectors: (model) => ({ "vectors.jsonl": emitVectors(model) }),
};

function parseOptions(options: { key: string; value: string }[]): { emit: string } {
  return { emit: options.find(({ key }) => key === "emit")?.value ?? "" };
}

function generateTs(schema: Schema<{ emit: string }>): void {
  const emit = FOLDERS[schema.options.emit];
  if (!emit) throw new Error(`The option emit must be one of: ${Object.keys(FOLDERS).join(", ")}.`);
  loadOptions(schema.allFiles);
  const files = emit(buildModel(schema.files, docOf), schema.files);
  for (const [name, text] of Object.entries(files)) schema.generateFile(name).print(text);
}

runNodeJs(createEcmaScriptPlugin({ name: "protoc-gen-runwire", version: "v1", parseOptions, generateTs }));

// Emits what the package ships for users of protobuf's own tools.
import { readFileSync } from "node:fs";
import type { DescFile } from "@bufbuild/protobuf";
import { moduleOf } from "./text.js";

/** The entry `@runwire/protocol/pb`, which gathers what protoc-gen-es writes. */
export function emitStockEntry(files: readonly DescFile[]): string {
  return moduleOf([files.map(({ name }) => `export * from "../pb/gen/${name}_pb.js";`).join("\n")]);
}

/** A package cannot hold files from outside its folder. buf runs a plugin at the repository's root. */
export function emitProtoCopies(files: readonly DescFile[]): Record<string, string> {
  const copies = files.map(({ proto: { name } }) => {
    const source = readFileSync(`proto/${name}`, "utf8").replace(/^\uFEFF|\r(?=\n)/g, "");
    const notice = `// Copied from proto/${name} by \`npm run generate\`. Do not edit.`;
    return [`proto/${name}`, `${notice}\n\n${source.trimEnd()}`];
  });
  return Object.fromEntries(copies);
}

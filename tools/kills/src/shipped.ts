// Which code a client ships. The shims and the stages also hold what only a server or the checker calls,
// and no stream that is sent to a client can reach that.
import { SourceMap } from "node:module";
import { buildSync } from "esbuild";
import { parseSource, ROOT, readSource } from "./source.js";

const ENTRY = `
  export { Thread } from "./packages/client/src/index.js";
  export { protobuf } from "./packages/client/src/protobuf.js";`;

/** `file:line` for each line of source that ends a line of the client's bundle. */
function bundledLines(): Set<string> {
  const { outputFiles } = buildSync({
    stdin: { contents: ENTRY, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    conditions: ["runwire-source"],
    sourcemap: "external",
    // Nothing is written. It only makes the map's paths start at the root.
    outdir: ROOT,
    write: false,
  });
  const [map, code] = outputFiles.map(({ text }) => text) as [string, string];
  const origins = new SourceMap(JSON.parse(map));
  const lines = new Set<string>();
  for (const [index, line] of code.split("\n").entries()) {
    const origin = origins.findEntry(index, line.length);
    if ("originalLine" in origin) lines.add(`${origin.originalSource}:${origin.originalLine + 1}`);
  }
  return lines;
}

/** Tells whether a line is part of a top-level declaration that the bundler keeps. */
export function shippedByClient(files: readonly string[]): (file: string, line: number) => boolean {
  const bundled = bundledLines();
  const shipped = new Set<string>();
  for (const file of files) {
    for (const { loc } of parseSource(readSource(file)).program.body) {
      if (!loc) continue;
      const length = loc.end.line - loc.start.line + 1;
      const lines = Array.from({ length }, (_, offset) => `${file}:${loc.start.line + offset}`);
      if (lines.some((line) => bundled.has(line))) for (const line of lines) shipped.add(line);
    }
  }
  return (file, line) => shipped.has(`${file}:${line}`);
}

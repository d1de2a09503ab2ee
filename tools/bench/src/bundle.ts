// The one esbuild set-up, so that the code that is timed and the code that is weighed are built alike.
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

/** Bundles a module given as text, with the workspace packages taken from source. */
export async function bundle(contents: string, options: BuildOptions): Promise<Uint8Array> {
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    absWorkingDir: resolveDir,
    bundle: true,
    format: "esm",
    target: "es2022",
    conditions: ["runwire-source", "module"],
    define: { "process.env.NODE_ENV": '"production"' },
    logLevel: "silent",
    ...options,
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

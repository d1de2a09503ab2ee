import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { rootPath } from "./root-build.js";
import { readManifest, readPackages, root } from "./workspace.js";

/** The root's package.json, with the fields that follow from the packages brought up to date. */
export function rootManifest(): string {
  const { catalog } = parse(readFileSync(join(root, "pnpm-workspace.yaml"), "utf8"));
  const packages = readPackages();
  const exports: Record<string, unknown> = {};
  const bin: Record<string, string> = {};
  const dependencies: Record<string, string> = {};

  for (const one of packages) {
    const { manifest } = one;
    for (const [subpath, target] of Object.entries(manifest.exports)) {
      if (subpath === "./package.json") continue;
      // TypeScript finds the declarations beside the module.
      const file = typeof target === "string" ? target : target.default;
      exports[`./${one.folder}${subpath.slice(1)}`] = rootPath(one, file);
    }
    for (const [name, file] of Object.entries(manifest.bin ?? {})) bin[name] = rootPath(one, file);
    for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
      if (!range.startsWith("workspace:")) dependencies[name] = range === "catalog:" ? catalog[name] : range;
    }
  }

  const manifest = {
    ...readManifest(root),
    // The packages are versioned together.
    version: packages[0]?.manifest.version,
    bin,
    exports: { ...exports, "./package.json": "./package.json" },
    dependencies: Object.fromEntries(Object.entries(dependencies).sort()),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

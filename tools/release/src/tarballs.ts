import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { node, pnpm, readPackages, root, run } from "./workspace.js";

/** Builds from nothing, because `tsc` and the build cache both keep the output of a deleted source. */
export function cleanBuild(): void {
  for (const { dir } of readPackages()) rmSync(join(dir, "dist"), { recursive: true, force: true });
  node([join(root, "scripts/build.js"), "--force"]);
}

/** Packs every package into `folder`, which is emptied first. Only pnpm can fill in `workspace:` and `catalog:`. */
export function pack(folder: string): string[] {
  cleanBuild();
  rmSync(folder, { recursive: true, force: true });
  run("npx", pnpm("--filter=./packages/*", "pack", "--pack-destination", folder));
  return readdirSync(folder).map((name) => join(folder, name));
}

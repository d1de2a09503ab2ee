// Makes the tarballs that `npm run pack` leaves.
import { readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { node, pnpm, readManifest, readPackages, root, run } from "./workspace.js";

/** Builds from nothing, because `tsc` and the build cache both keep the output of a deleted source. */
export function cleanBuild(): void {
  for (const { dir } of readPackages()) rmSync(join(dir, "dist"), { recursive: true, force: true });
  node([join(root, "scripts/build.js"), "--force"]);
}

export interface Tarballs {
  /** One for each `@runwire/*` package. */
  packages: string[];
  /** `runwire.tgz`, which needs no sibling and no build. */
  allInOne: string;
}

/** Packs into `folder`, which is emptied first. */
export function pack(folder: string): Tarballs {
  cleanBuild();
  return { packages: packPackages(folder), allInOne: packAllInOne(folder) };
}

/** Packs each package as it was last built into `folder`, which is emptied first. */
export function packPackages(folder: string): string[] {
  rmSync(folder, { recursive: true, force: true });
  // Only pnpm can fill in `workspace:` and `catalog:`.
  run("npx", pnpm("--filter=./packages/*", "pack", "--pack-destination", folder));
  return readdirSync(folder).map((name) => join(folder, name));
}

/** Builds and packs the root package as `runwire.tgz` in `folder`, and returns that path. */
export function packAllInOne(folder: string): string {
  run("npm", ["pack", "--ignore-scripts=false", "--pack-destination", folder]);
  const tarball = join(folder, "runwire.tgz");
  renameSync(join(folder, `runwire-${readManifest(root).version}.tgz`), tarball);
  return tarball;
}

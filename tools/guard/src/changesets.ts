import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Base, git } from "./history.js";

/** The bumps (major, minor, patch) that changesets newer than the base ask for. */
export function newBumps(root: string, base: Base | undefined): Set<string> {
  const folder = join(root, ".changeset");
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".md")) : [];
  const bumpsIn = (text = ""): string[] => {
    const front = /^\s*---(.*?)---/s.exec(text)?.[1] ?? "";
    // The packages are versioned together, so any of them will do.
    const bumps = front.matchAll(/^\s*["']@runwire\/[\w-]+["']\s*:\s*["']?(major|minor|patch)\b/gm);
    return [...bumps].map(([, bump]) => bump as string);
  };
  return new Set(
    files.flatMap((name) => {
      const had = bumpsIn(base && git(root, "show", `${base.commit}:./.changeset/${name}`));
      return bumpsIn(readFileSync(join(folder, name), "utf8")).filter((bump) => !had.includes(bump));
    }),
  );
}

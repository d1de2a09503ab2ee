// A waived break needs a major changeset, and growth needs some changeset.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Accepted, type Base, type Finding, git } from "@runwire/guard/internal";

/** The bumps (major, minor, patch) that changesets newer than the base ask for. */
function newBumps(root: string, base: Base | undefined): Set<string> {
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

export function checkWaiversAreMajor(root: string, { waivers, base }: Accepted): Finding[] {
  if (waivers.length === 0 || newBumps(root, base).has("major")) return [];
  return waivers.map(({ at, name }) => ({
    ...at,
    problem: `The waiver for ${name} has no major changeset.`,
    instead: "Run `npm run changeset`, choose major, and tell users what to change.",
  }));
}

export function checkGrowthIsAnnounced(root: string, { released, current, base }: Accepted): Finding[] {
  const first = [...current.values()].find(({ name }) => !released.entries.has(name));
  if (!base || !first || newBumps(root, base).size > 0) return [];
  const problem = `The ledger grew since ${base.label}, beginning with ${first.name}, and no new changeset says so.`;
  return [{ ...first.at, problem, instead: "Run `npm run changeset`, choose minor, and say what is new." }];
}

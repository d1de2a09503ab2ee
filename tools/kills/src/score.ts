// Tries each mutant of a file against the checks that reach it.
import type { Check } from "./checks.js";
import { applyMutant, instrument, type Mutant } from "./mutants.js";
import { createSandbox } from "./sandbox.js";
import { readSource } from "./source.js";

/**
 * `fixture` and `test`: an assertion of one went red, and only these two count as caught. `broken`: the
 * client crashed, looped or hung, and no assertion went red. `unreached`: no check runs its code.
 */
export type Fate = "fixture" | "test" | "broken" | "survived" | "unreached";

/** A check that is green with no mutant, and the probes that it passes. */
interface Covered extends Check {
  probes: Set<string>;
}

/** A mutant that has crashed this many checks, and turned none red, is given up as broken. */
const MAX_CRASHES = 40;
/** Each endless loop costs a second, so a mutant is given up as broken after this many. */
const MAX_LOOPS = 2;

/** The checks, split into those that can judge the mutants of `files` and those that are not green anyway. */
export async function cover(
  files: readonly string[],
  checks: Check[],
): Promise<{ covered: Covered[]; red: Check[] }> {
  const overlay = new Map(files.map((file) => [file, instrument(file, readSource(file))]));
  const covered: Covered[] = [];
  const red: Check[] = [];
  for (const check of checks) {
    const probes = new Set<string>();
    // A fresh instance, so that what runs while a module loads counts for every check.
    const sandbox = createSandbox(overlay, (probe) => probes.add(probe));
    if ((await check.run(sandbox)) !== "green") {
      red.push(check);
      continue;
    }
    for (const file of sandbox.files()) probes.add(file);
    // Both encodings deliver the same events, so binary is replayed only for what SSE does not reach.
    const twin = covered.at(-1);
    if (twin?.name === check.name) for (const probe of twin.probes) probes.delete(probe);
    covered.push({ ...check, probes });
  }
  return { covered, red };
}

/** In characters: about as far as from a condition to the branch that it guards. */
const NEARBY = 160;

/** The checks that take the rarest branch just after the mutant. They were most likely written for its line. */
function specialists(file: string, { start }: Mutant, checks: Covered[]): Set<Covered> {
  const nearby = Array.from({ length: NEARBY }, (_, distance) => `${file}:${start + distance}`);
  const groups = nearby.map((probe) => checks.filter(({ probes }) => probes.has(probe)));
  return new Set(groups.filter((group) => group.length > 0).sort((a, b) => a.length - b.length)[0]);
}

/** Stops at the first red check, and moves it to the front of `checks`: it may catch the next mutant too. */
export async function fateOf(file: string, mutant: Mutant, checks: Covered[]): Promise<Fate> {
  const probe = mutant.branch === undefined ? file : `${file}:${mutant.branch}`;
  const reaching = checks.filter(({ probes }) => probes.has(probe));
  const likely = specialists(file, mutant, reaching);
  // Fixtures go first, so that one run gives the corpus's own figure too.
  const rank = (check: Covered): number => (check.isFixture ? 0 : 2) + (likely.has(check) ? 0 : 1);
  reaching.sort((a, b) => rank(a) - rank(b));
  const overlay = new Map([[file, applyMutant(readSource(file), mutant)]]);
  let sandbox = createSandbox(overlay);
  let fate: Fate = reaching.length > 0 ? "survived" : "unreached";
  let crashes = 0;
  let loops = 0;
  for (const check of reaching) {
    const colour = await check.run(sandbox);
    if (colour === "red") {
      checks.unshift(...checks.splice(checks.indexOf(check), 1));
      return check.isFixture ? "fixture" : "test";
    }
    if (colour === "green") continue;
    fate = "broken";
    if (sandbox.hasLooped()) loops++;
    if (++crashes === MAX_CRASHES || loops === MAX_LOOPS) break;
    // What a crash left behind in the modules must not turn the next check red.
    sandbox = createSandbox(overlay);
  }
  return fate;
}

import { applyMutant, instrument, type Mutant, mutantsOf } from "./mutants.js";
import { type Case, colourOf } from "./replay.js";
import { createSandbox } from "./sandbox.js";
import { readSource } from "./source.js";

/** `broken`: a fixture made it crash, loop or hang. `unreached`: no fixture runs its statement. */
export type Fate = "red" | "broken" | "survived" | "unreached";

export interface FileScore {
  file: string;
  mutants: (Mutant & { fate: Fate })[];
}

/** A case that is green with no mutant, and the probes that it passes. */
interface Covered extends Case {
  probes: Set<string>;
}

/** The cases, split into those that can judge the mutants of `files` and those that are not green anyway. */
export async function cover(
  files: readonly string[],
  cases: Case[],
): Promise<{ covered: Covered[]; red: Case[] }> {
  const overlay = new Map(files.map((file) => [file, instrument(file, readSource(file))]));
  const covered: Covered[] = [];
  const red: Case[] = [];
  for (const item of cases) {
    const probes = new Set<string>();
    // A fresh instance, so that what runs while a module loads counts for every case.
    const sandbox = createSandbox(overlay, (probe) => probes.add(probe));
    if ((await colourOf(sandbox, item)) !== "green") {
      red.push(item);
      continue;
    }
    for (const file of sandbox.files()) probes.add(file);
    // Both encodings deliver the same events, so binary is replayed only for what SSE does not reach.
    const twin = covered.at(-1);
    if (twin?.fixture === item.fixture) for (const probe of twin.probes) probes.delete(probe);
    covered.push({ ...item, probes });
  }
  return { covered, red };
}

/** Stops at the first case that is not green, and moves it to the front: it may kill the next mutant too. */
async function fateOf(file: string, mutant: Mutant, cases: Covered[]): Promise<Fate> {
  const probe = mutant.statement === undefined ? file : `${file}:${mutant.statement}`;
  const reaching = cases.filter(({ probes }) => probes.has(probe));
  const sandbox = createSandbox(new Map([[file, applyMutant(readSource(file), mutant)]]));
  for (const item of reaching) {
    const colour = await colourOf(sandbox, item);
    if (colour === "green") continue;
    cases.unshift(...cases.splice(cases.indexOf(item), 1));
    return colour;
  }
  return reaching.length > 0 ? "survived" : "unreached";
}

/** Tries every mutant of a file against the cases that reach it. */
export async function score(file: string, cases: Covered[]): Promise<FileScore> {
  const mutants: FileScore["mutants"] = [];
  for (const mutant of mutantsOf(readSource(file)))
    mutants.push({ ...mutant, fate: await fateOf(file, mutant, cases) });
  return { file, mutants };
}

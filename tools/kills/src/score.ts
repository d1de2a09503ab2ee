import type { Fixture } from "@runwire/conformance-runner";
import { applyMutant, instrument, type Mutant, mutantsOf } from "./mutants.js";
import { type Case, casesOf, colourOf } from "./replay.js";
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

async function cover(fixtures: readonly Fixture[], mutants: Map<string, Mutant[]>): Promise<Covered[]> {
  const overlay = new Map([...mutants].map(([file, all]) => [file, instrument(file, readSource(file), all)]));
  const covered: Covered[] = [];
  for (const item of casesOf(fixtures)) {
    const probes = new Set<string>();
    const sandbox = createSandbox(overlay, (probe) => probes.add(probe));
    if ((await colourOf(sandbox, item)) !== "green") {
      throw new Error(
        `${item.fixture.name} is not green on ${item.encoding}, so it would kill every mutant.`,
      );
    }
    for (const file of sandbox.files()) probes.add(file);
    covered.push({ ...item, probes });
  }
  return covered;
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

/** Tries every mutant of each file against the fixtures that reach it. */
export async function* score(
  files: readonly string[],
  fixtures: readonly Fixture[],
): AsyncGenerator<FileScore> {
  const all = new Map(files.map((file) => [file, mutantsOf(readSource(file))]));
  const cases = await cover(fixtures, all);
  for (const [file, pending] of all) {
    const mutants: FileScore["mutants"] = [];
    for (const mutant of pending) mutants.push({ ...mutant, fate: await fateOf(file, mutant, cases) });
    if (mutants.length > 0) yield { file, mutants };
  }
}

// What the commands of this folder share: the fixtures, the output and the exit codes.
import { join } from "node:path";
import { type Fixture, loadCorpus } from "@runwire/conformance-runner";
import { printableLine } from "../../../packages/cli/src/terminal.js";
import { ROOT } from "./source.js";

export { print } from "../../../packages/cli/src/kills/print.js";

export const CORPUS: string = join(ROOT, "conformance/streams");

export function loadFixtures(): Fixture[] {
  return loadCorpus(CORPUS).entries.map((entry) => entry.fixture);
}

/** Exits 0 if `holds` gives true, 1 if false, and 2 if it could not run. */
export async function command(holds: () => Promise<boolean>): Promise<void> {
  try {
    process.exitCode = (await holds()) ? 0 : 1;
  } catch (error) {
    console.error(printableLine((error as Error).message));
    process.exitCode = 2;
  }
}

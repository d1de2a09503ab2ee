// Times each interface against its baseline, at a usual size and at ten times that.
import { mkdirSync, writeFileSync } from "node:fs";
import { bundle } from "../bundle.js";
import { type Method, race } from "../measure.js";
import { meters } from "../worker.js";
import type { Scenario } from "./scenarios.js";

type Sized = { size: number; ms: number; baselineMs: number };
export type Comparison = Omit<Scenario, "prepare" | "size"> & { sizes: [usual: Sized, large: Sized] };

export async function compareInterfaces({ meter, repeats }: Method): Promise<Comparison[]> {
  const file = new URL("../../dist/interfaces.js", import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  // Bundled as the clients are. A loader's transform adds helpers to the code being timed.
  writeFileSync(file, await bundle('export * from "./interfaces/scenarios.js";', { platform: "node" }));
  const { scenarios }: { scenarios: Scenario[] } = await import(file.href);

  const comparisons: Comparison[] = [];
  for (const { prepare, size: usual, ...scenario } of scenarios) {
    console.error(`Timing ${scenario.name}`);
    async function time(size: number): Promise<Sized> {
      const runners = prepare(size).map((trial) => () => trial(meters[meter]));
      const [ms = 0, baselineMs = 0] = await race(runners, repeats);
      return { size, ms, baselineMs };
    }
    comparisons.push({ ...scenario, sizes: [await time(usual), await time(10 * usual)] });
  }
  return comparisons;
}

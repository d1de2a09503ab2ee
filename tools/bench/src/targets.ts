// The targets for speed, memory and size, and whether the figures meet them.
import { PACES } from "./body.js";
import type { ClientName } from "./contestant.js";
import type { HookCosts } from "./hooks/compare.js";
import type { Comparison } from "./interfaces/compare.js";
import type { Growth, Timing } from "./measure.js";
import type { Sizes } from "./size.js";

/** In KiB, minified and gzipped. */
export const BUDGETS = { thread: 38, events: 14 };

export type Figures = {
  timings: Timing[];
  scaling: Growth[];
  memory: Growth[];
  interfaces: Comparison[];
  hooks?: HookCosts[];
  sizes: Sizes;
};
export type Verdict = { target: string; measured: string; met: boolean };

type Sample = { value: number; where?: string };

/** About three significant digits, but never fewer than the whole number has. */
export function format(value: number): string {
  const maximumFractionDigits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString("en-US", { maximumFractionDigits });
}

/** The time of one client over that of another, wherever both ran. */
export function ratios(timings: Timing[], over: ClientName, under: ClientName): Sample[] {
  return timings.flatMap(({ workload, pace, ms: { [over]: a, [under]: b } }) =>
    a === undefined || b === undefined ? [] : [{ value: a / b, where: `${workload}, ${pace}` }],
  );
}

export function geometricMean(samples: Sample[]): Sample | undefined {
  if (samples.length === 0) return undefined;
  return { value: Math.exp(samples.reduce((sum, { value }) => sum + Math.log(value), 0) / samples.length) };
}

function largest(samples: Sample[]): Sample | undefined {
  return samples.toSorted((a, b) => a.value - b.value).at(-1);
}

/** One verdict for each target that the figures bear on. */
export function judge({ timings, scaling, memory, interfaces, hooks = [], sizes }: Figures): Verdict[] {
  const verdicts: Verdict[] = [];
  function add(
    target: string,
    sample: Sample | undefined,
    unit: string,
    holds: (n: number) => boolean,
  ): void {
    if (sample === undefined) return;
    const measured = `${format(sample.value)}${unit}${sample.where ? ` (${sample.where})` : ""}`;
    verdicts.push({ target, measured, met: holds(sample.value) });
  }
  const mean = (pace: string, over: ClientName, under: ClientName): Sample | undefined => {
    const paced = timings.filter((timing) => timing.pace === pace);
    return geometricMean(ratios(paced, over, under));
  };

  for (const pace of PACES) {
    add(`Mean below 1.9× the floor, ${pace}`, mean(pace, "runwire", "floor"), "×", (n) => n < 1.9);
  }
  add("No workload over 3× the floor", largest(ratios(timings, "runwire", "floor")), "×", (n) => n <= 3);

  const slowdowns = scaling.map(({ workload, once, tenfold }) => ({
    value: tenfold / once,
    where: workload,
  }));
  add("10× the events in at most 15× the time", largest(slowdowns), "×", (n) => n <= 15);
  const kept = memory.map(({ workload, once, tenfold, addedEvents }) => ({
    value: Math.max(0, tenfold - once) / addedEvents,
    where: workload,
  }));
  add("Under 1 byte kept per further event", largest(kept), " bytes", (n) => n < 1);

  for (const pace of PACES) {
    add(
      `Protobuf's mean within 3× SSE, ${pace}`,
      mean(pace, "runwire-protobuf", "runwire"),
      "×",
      (n) => n <= 3,
    );
  }
  const closest = largest(ratios(timings, "runwire-protobuf", "reference-protobuf"));
  add("Protobuf always under the reference's protobuf time", closest, "×", (n) => n < 1);
  add(
    "Compat at least 5× the reference's speed, burst",
    mean("burst", "reference", "compat"),
    "×",
    (n) => n >= 5,
  );

  const deltas = interfaces.flatMap(({ name, isOfDeltas, sizes }) =>
    isOfDeltas
      ? sizes.map(({ size, ms, baselineMs }) => ({
          value: ms / baselineMs,
          where: `${name}, ${format(size)}`,
        }))
      : [],
  );
  add("A delta within 2× that of a plain run", largest(deltas), "×", (n) => n <= 2);
  const gaps = interfaces.map(({ name, sizes: [usual, large] }) => ({
    value: large.ms / large.baselineMs / (usual.ms / usual.baselineMs),
    where: name,
  }));
  add("No interface's ratio triples at 10× the size", largest(gaps), "×", (n) => n < 3);

  for (const [measure, name] of [
    ["script", "script time"],
    ["longestTask", "longest task"],
  ] as const) {
    const shares = hooks.map(({ pace, costs }) => {
      const [ours = 0, ...peers] = costs.map((cost) => cost[measure]);
      return { value: ours / Math.min(...peers), where: pace };
    });
    add(`The hook's ${name} at most half the best peer's`, largest(shares), "×", (n) => n <= 0.5);
  }

  const { runwire, events, compat, reference } = sizes;
  function addBudget(name: string, size: Sizes["runwire"], kibibytes: number): void {
    add(
      `${name} at most ${kibibytes} KiB`,
      size && { value: size.gzipped },
      " bytes",
      (n) => n <= kibibytes * 1024,
    );
  }
  addBudget("Thread", runwire, BUDGETS.thread);
  addBudget("streamEvents", events, BUDGETS.events);
  const share = compat && reference && { value: (100 * compat.gzipped) / reference.gzipped };
  add("Compat at most a third of the reference's size", share, "%", (n) => n <= 100 / 3);
  return verdicts;
}

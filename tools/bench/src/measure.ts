// How time, growth and memory are sampled: the warm-up, the rounds and the medians.
import { bodyOf, type Pace } from "./body.js";
import { type ClientName, type Contestant, clients } from "./contestant.js";
import type { Meter } from "./worker.js";
import { memoryWorkloads, type Workload, type WorkloadName, workloads } from "./workloads.js";

export type Method = { meter: Meter; repeats: number };

/** Median milliseconds of each client that ran. */
export type Timing = { workload: WorkloadName; pace: Pace; ms: Partial<Record<ClientName, number>> };

/** A figure at the workload's own size, and at ten times its events. */
export type Growth = { workload: string; once: number; tenfold: number; addedEvents: number };

/** A client is warm after this many runs or this long, whichever comes first. */
const WARM_UP = { runs: 10, ms: 1500 };
/** A slow client leaves the rounds when it has this many samples and has spent this long. */
const ENOUGH = { runs: 3, ms: 3000 };

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const oneOrTwo = sorted.slice(Math.floor(middle), Math.ceil(middle) + 1);
  return sum(oneOrTwo) / oneOrTwo.length;
}

function load(contestant: Contestant, list: Workload[], pace: Pace): Promise<number> {
  const { encoding } = clients[contestant.name];
  const jobs = list.map(({ events, ...rest }) => ({ ...rest, body: bodyOf(events, encoding, pace) }));
  return contestant.ask({ load: jobs });
}

/** Takes turns among the runners, so that a change in the machine's speed falls on all of them alike. */
export async function race(runners: (() => Promise<number>)[], repeats: number): Promise<number[]> {
  for (const run of runners) {
    for (let runs = 0, ms = 0; runs < WARM_UP.runs && ms < WARM_UP.ms; runs++) ms += await run();
  }
  const entrants = runners.map((run) => ({ run, samples: [] as number[] }));
  for (let round = 0; round < repeats; round++) {
    // Every other round goes backwards, so that no client always follows the same one.
    for (const { run, samples } of round % 2 === 0 ? entrants : entrants.toReversed()) {
      if (samples.length < ENOUGH.runs || sum(samples) < ENOUGH.ms) samples.push(await run());
    }
  }
  return entrants.map(({ samples }) => median(samples));
}

export async function time(
  all: Contestant[],
  workload: WorkloadName,
  pace: Pace,
  { meter, repeats }: Method,
): Promise<Timing> {
  const data = workloads[workload](1);
  // TanStack's client keeps no state.
  const field = all.filter(({ name }) => name !== "tanstack" || data.state === undefined);
  for (const contestant of field) await load(contestant, [data], pace);
  const runners = field.map((contestant) => () => contestant.ask({ job: 0, meter }));
  const medians = await race(runners, repeats);
  return { workload, pace, ms: Object.fromEntries(field.map(({ name }, i) => [name, medians[i]])) };
}

async function grow(
  contestant: Contestant,
  make: (scale: number) => Workload,
  sample: (runners: (() => Promise<number>)[]) => Promise<number[]>,
  meter: Meter,
): Promise<Omit<Growth, "workload">> {
  const [small, large] = [make(1), make(10)];
  await load(contestant, [small, large], "burst");
  const [once = 0, tenfold = 0] = await sample([0, 1].map((job) => () => contestant.ask({ job, meter })));
  return { once, tenfold, addedEvents: large.events.length - small.events.length };
}

/** Milliseconds at burst pace. */
export async function scaling(
  contestant: Contestant,
  workload: WorkloadName,
  method: Method,
): Promise<Growth> {
  const sample = (runners: (() => Promise<number>)[]): Promise<number[]> => race(runners, method.repeats);
  return { workload, ...(await grow(contestant, workloads[workload], sample, method.meter)) };
}

/** Bytes of heap that a run leaves behind while its thread is alive. */
export async function memory(contestant: Contestant): Promise<Growth[]> {
  async function sample(runners: (() => Promise<number>)[]): Promise<number[]> {
    const medians: number[] = [];
    for (const run of runners) {
      const samples: number[] = [];
      while (samples.length < 5) samples.push(await run());
      medians.push(median(samples));
    }
    return medians;
  }
  const growths: Growth[] = [];
  for (const [workload, make] of Object.entries(memoryWorkloads)) {
    const growth = await grow(contestant, make, sample, "heap");
    // The thread holds at least its text, so a smaller figure would meet the target by measuring nothing.
    if (Math.min(growth.once, growth.tenfold) < 0.8 * make(1).transcript.join().length) {
      throw new Error(`${workload}: the heap grew by less than the thread holds, so the measure is wrong.`);
    }
    growths.push({ workload, ...growth });
  }
  return growths;
}

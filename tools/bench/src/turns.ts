// What one turn of a stored thread costs early and late in a long conversation. Exits with 1 unless the upload
// and the writes are level. Client, handler and store share this process, so the CPU is that of all three.
import { Thread } from "@runwire/client";
import { createHandler, memoryStore, type Store } from "@runwire/server";

const MARKS = [50, 500];

/** A turn's figure is the median of so many turns on either side of it, and itself. */
const SPREAD = 10;

/** A figure is level if the late one is at most this many times the early one. */
const LEVEL = 1.1;

const QUESTION = "When is the next high tide, and how high will it be? ".repeat(2);
const ANSWER: string[] = Array(50).fill("High tide is at noon. ");

interface Cost {
  upload: number;
  written: number;
  read: number;
  /** Milliseconds. */
  cpu: number;
}

const nothing = (): Cost => ({ upload: 0, written: 0, read: 0, cpu: 0 });
let cost = nothing();

const memory = memoryStore();
const store: Store = {
  ...memory,
  async read(key, query): ReturnType<Store["read"]> {
    const reading = await memory.read(key, query);
    cost.read += reading.entries.reduce(
      (sum, { text }) => sum + text.length,
      reading.checkpoint?.length ?? 0,
    );
    return reading;
  },
  write(key, change): ReturnType<Store["write"]> {
    cost.written += (change.entry?.text.length ?? 0) + (change.checkpoint?.length ?? 0);
    return memory.write(key, change);
  },
};

const handler = createHandler(
  async (run) => {
    await run.text(ANSWER);
    return { type: "success" };
  },
  { store, owner: () => "me" },
);

/** The cost of each turn of a new conversation. */
async function converse(turns: number): Promise<Cost[]> {
  const thread = new Thread({
    url: "http://localhost/agent",
    durable: true,
    fetch(url, init): Promise<Response> {
      cost.upload += String(init.body).length;
      return handler(new Request(url, init));
    },
  });
  const costs: Cost[] = [];
  for (let turn = 0; turn < turns; turn++) {
    cost = nothing();
    const before = process.cpuUsage();
    await thread.send(QUESTION);
    const { user, system } = process.cpuUsage(before);
    costs.push({ ...cost, cpu: (user + system) / 1000 });
  }
  return costs;
}

// The first conversation warms the compiler up.
await converse(100);
const costs = await converse(Math.max(...MARKS) + SPREAD);

function medians(key: keyof Cost): number[] {
  return MARKS.map((turn) => {
    const around = costs.slice(turn - 1 - SPREAD, turn + SPREAD).map((each) => each[key]);
    return around.sort((left, right) => left - right)[SPREAD] as number;
  });
}

const ROWS: [key: keyof Cost, label: string, mustBeLevel: boolean][] = [
  ["upload", "Characters uploaded", true],
  ["written", "Characters written to the store", true],
  ["read", "Characters read from the store", false],
  ["cpu", "Milliseconds of CPU", false],
];
const show = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });

console.log(
  `| For one turn | Turn ${MARKS.join(" | Turn ")} | Ratio | Mean of all turns |\n|---|---|---|---|---|`,
);
for (const [key, label, mustBeLevel] of ROWS) {
  const [early, late] = medians(key) as [number, number];
  const mean = costs.reduce((sum, each) => sum + each[key], 0) / costs.length;
  console.log(`| ${label} | ${show(early)} | ${show(late)} | ${(late / early).toFixed(2)} | ${show(mean)} |`);
  if (mustBeLevel && late > LEVEL * early) process.exitCode = 1;
}

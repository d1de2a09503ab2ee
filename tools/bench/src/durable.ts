// 1,000 durable runs on two instances and each real store, beside the same runs with no store. Each run is cut
// once, and an instance is replaced in the middle. Exits with 1 if a target is missed. It needs Linux, PostgreSQL
// and redis-server. Arguments: the paces to try, in ms, and `threads` for the listing among 100,000.
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import type { Event } from "@runwire/protocol";
import { createParser } from "eventsource-parser";
import { type Instance, judge, startInstance, wholeText } from "./instance.js";
import type { Job, Sample } from "./server-process.js";
import { type Database, STORES, startDatabase, type Usage } from "./stores.js";
import { timeThreads } from "./threads.js";

const RUNS = 1000;
const DELTAS = 200;
const TARGET_RATIO = 2;

/** What the PostgreSQL store promises for an instance. The Redis store uses two. */
const TARGET_CONNECTIONS = 6;

let threads = 0;

/** Posts a run, and resolves to its text when it has finished, or when `onText` says to cut the connection. */
async function read(url: string, body: string, onText: (text: string) => boolean): Promise<string> {
  const sending = request(url, {
    method: "POST",
    agent: false,
    headers: { "content-type": "application/json" },
  });
  const [response] = (await once(sending.end(body), "response")) as [IncomingMessage];
  // Posted again, a refused run would start after the others had been let go, and wait for ever.
  if (response.statusCode !== 200) throw new Error(`A run was refused with HTTP ${response.statusCode}.`);
  let text = "";
  let isFinished = false;
  const parser = createParser({
    onEvent({ data }): void {
      const event: Event = JSON.parse(data);
      if (event.type === "TEXT_MESSAGE_CONTENT") text += event.delta;
      if (event.type === "MESSAGES_SNAPSHOT") text = String(event.messages[0]?.content ?? "");
      isFinished = event.type === "RUN_FINISHED";
    },
  });
  for await (const chunk of response.setEncoding("utf8")) {
    parser.feed(chunk);
    if (onText(text)) return text;
  }
  return isFinished ? text : "";
}

interface Route {
  readonly first: Instance;
  /** The share of the text at which the client leaves, the instance that it then posts the run to, and one that stays. */
  readonly cut?: { readonly at: number; second(): Instance; readonly last: Instance };
}

function startClient(
  job: Job,
  { first, cut }: Route,
): { started: Promise<unknown>; isWhole: Promise<boolean> } {
  const threadId = `t${threads++}`;
  const body = JSON.stringify({ threadId, runId: "r", messages: [], forwardedProps: job });
  const whole = wholeText(threadId, job);
  let start = (): void => {};
  const hasText = new Promise<void>((resolve) => {
    start = resolve;
  });

  async function converse(): Promise<boolean> {
    const text = await read(first.url, body, ({ length }) => {
      if (length > 0) start();
      return cut !== undefined && length > cut.at * whole.length;
    });
    if (!cut) return text === whole;
    // The instance that is drained lets go of those who follow the other's runs, and they come back once more.
    const second = cut.second();
    return (
      whole === (await read(second.url, body, () => false).catch(() => read(cut.last.url, body, () => false)))
    );
  }
  const isWhole = converse();
  return { started: Promise.race([hasText, isWhole]), isWhole };
}

/** Of all instances together, and of the database. */
type Counters = Omit<Sample, "port"> & { database: Usage };

async function count(sample: () => Promise<Sample>[], database: Database | undefined): Promise<Counters> {
  // The database goes first, because a sample lets the runs go on.
  const usage = (await database?.usage()) ?? { cpu: 0, bytes: 0, connections: 0 };
  const all = await Promise.all(sample());
  const sum = (name: "runs" | "cpu" | "memory"): number => all.reduce((total, each) => total + each[name], 0);
  return { runs: sum("runs"), cpu: sum("cpu"), memory: sum("memory"), database: usage };
}

interface Round {
  idle: Counters;
  /** When every run has sent its first delta, and waits. */
  open: Counters;
  done: Counters;
  whole: number;
  seconds: number;
}

/** A third instance takes the place of the first when half of the clients have been cut. */
async function play(
  instances: Instance[],
  runs: number,
  job: Job,
  database: Database | undefined,
): Promise<Round> {
  const [old, other, spare] = instances as [Instance, Instance, Instance?];
  let drained: Promise<Sample> | undefined;
  const sampleAll = (): Promise<Counters> =>
    count(() => instances.map((instance) => (instance === old && drained) || instance.sample()), database);
  const idle = await sampleAll();

  let cuts = 0;
  /** As behind a load balancer, half of the clients come back to the other instance. */
  function balance(index: number): Instance {
    if (spare && ++cuts === runs / 2) drained = old.drain();
    if (index & 2) return other;
    return (drained && spare) || old;
  }
  const clients = Array.from({ length: runs }, (_, index) => {
    const cut = database && { at: 0.1 + (0.8 * index) / runs, second: () => balance(index), last: other };
    return startClient(job, { first: index & 1 ? other : old, cut });
  });
  await Promise.all(clients.map(({ started }) => started));
  const open = await sampleAll();
  const startedAt = performance.now();
  const whole = (await Promise.all(clients.map(({ isWhole }) => isWhole))).filter(Boolean).length;
  const seconds = (performance.now() - startedAt) / 1000;
  return { idle, open, done: await sampleAll(), whole, seconds };
}

async function measure(job: Job, database?: Database): Promise<Round> {
  const instances = await Promise.all(
    Array.from({ length: database ? 3 : 2 }, () => startInstance(database?.url)),
  );
  try {
    // A few runs warm the instances up.
    for (const pair of [instances.slice(0, 2), instances.slice(-2)])
      await play(pair, RUNS / 10, { ...job, pace: 10 }, database);
    return await play(instances, RUNS, job, database);
  } finally {
    for (const instance of instances) instance.close();
  }
}

function report(name: string, durable: Round, stateless: Round): void {
  const { idle, open, done, whole } = durable;
  const perDelta = (from: { cpu: number }, to: { cpu: number }): number =>
    (to.cpu - from.cpu) / (RUNS * DELTAS);
  const kibPerRun = (from: number, to: number): string => ((to - from) / RUNS / 1024).toFixed(0);
  const rateOf = ({ seconds }: Round): string => (DELTAS / seconds).toFixed(0);
  const base = perDelta(stateless.idle, stateless.done);
  const [cpu, databaseCpu] = [perDelta(idle, done), perDelta(idle.database, done.database)];
  const ratio = (cpu + databaseCpu) / base;

  console.log(`${name} reached ${rateOf(durable)} deltas a second, and no store ${rateOf(stateless)}.`);
  judge(
    open.runs === RUNS && whole === RUNS && stateless.whole === RUNS,
    `${open.runs} runs open at once, each cut once, an instance drained: ${whole} texts whole (stateless and uncut: ${stateless.whole})`,
  );
  judge(
    ratio <= TARGET_RATIO,
    `CPU a delta: ${cpu.toFixed(0)} µs in the instances and ${databaseCpu.toFixed(0)} µs in ${name}, ` +
      `${ratio.toFixed(2)} times the stateless ${base.toFixed(0)} µs`,
  );
  const { connections } = open.database;
  judge(connections <= 3 * TARGET_CONNECTIONS, `${connections} connections from three instances`);
  console.log(
    `      A run takes ${kibPerRun(idle.memory, open.memory)} KiB in its instance (stateless: ` +
      `${kibPerRun(stateless.idle.memory, stateless.open.memory)}), and leaves ` +
      `${kibPerRun(idle.database.bytes, done.database.bytes)} KiB in ${name}`,
  );
}

async function onEachStore(work: (database: Database) => Promise<void>): Promise<void> {
  for (const name of STORES) {
    const database = await startDatabase(name);
    await work(database).finally(database.close);
  }
}

async function compare(pace: number): Promise<void> {
  const job: Job = { deltas: DELTAS, size: 12, isHeld: true, pace };
  console.log(`\n${DELTAS} deltas a run, ${pace} ms apart`);
  const stateless = await measure(job);
  await onEachStore(async (database) => report(database.name, await measure(job, database), stateless));
}

// A model that writes 50 tokens a second, and one so slow that few deltas share a write.
const parts = process.argv.length > 2 ? process.argv.slice(2) : ["20", "100", "threads"];
for (const part of parts) await (part === "threads" ? onEachStore(timeThreads) : compare(Number(part)));

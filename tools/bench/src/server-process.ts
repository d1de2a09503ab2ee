// The server under test. It has a process of its own, so that its memory is measured apart from the clients'.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { type Agent, createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { openStore } from "./stores.js";

/** What a request asks the agent to write. Each delta starts with the thread's id and its own number. */
export interface Job {
  deltas: number;
  size: number;
  /** After its first delta, the run waits until the benchmark has taken its next sample. */
  isHeld?: boolean;
  /** Milliseconds between the deltas of a held run. */
  pace?: number;
  ignoresBackpressure?: boolean;
}

export interface Sample {
  /** Until it is drained. */
  port?: number;
  /** Heap and buffers in use after a full collection, in bytes. */
  memory: number;
  runs: number;
  /** Processor time used so far, in microseconds, without what sampling took. */
  cpu: number;
}

let runs = 0;
let samplingCpu = 0;
const held: (() => void)[] = [];

const agent: Agent = async ({ input, emit }) => {
  const { deltas, size, isHeld, pace, ignoresBackpressure } = input.forwardedProps as Job;
  runs++;
  for (let index = 0; index < deltas; index++) {
    const delta = `${input.threadId}:${index} `.padEnd(size);
    const written = emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta });
    if (!ignoresBackpressure) await written;
    if (!isHeld) continue;
    // Yielding interleaves the runs, and gives each delta a write of its own, as a model's tokens would.
    if (index === 0) await new Promise<void>((release) => held.push(release));
    else await (pace ? sleep(pace) : setImmediate());
  }
  runs--;
  return { type: "success" };
};

const [storeUrl] = process.argv.slice(2);
const store = storeUrl ? (await openStore(storeUrl)).store : undefined;
const handler = createHandler(agent, store && { store, owner: () => "bench" });

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

async function sample(): Promise<void> {
  const cpu = cpuTime() - samplingCpu;
  // The second collection waits for the buffers that the first frees. Nothing may run between it and the reading.
  gc?.();
  gc?.();
  const { heapUsed, external } = process.memoryUsage();
  samplingCpu = cpuTime() - cpu;
  process.send?.({
    port: (server.address() as AddressInfo | null)?.port,
    memory: heapUsed + external,
    runs,
    cpu,
  });
  for (const release of held.splice(0)) release();
}

const server = createServer(toNodeListener(handler)).listen(
  { host: "127.0.0.1", port: 0, backlog: 2048 },
  sample,
);

async function drain(): Promise<void> {
  server.close();
  await handler.drain({ timeout: 120_000 });
  await sample();
}

process
  .on("message", (order) => (order === "drain" ? drain() : sample()))
  .on("disconnect", () => process.exit());

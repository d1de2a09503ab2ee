// The server under test. It has a process of its own, so that its memory is measured apart from the clients'.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate } from "node:timers/promises";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";

/** What a request asks the agent to write. Each delta starts with the thread's id and its own number. */
export interface Job {
  deltas: number;
  size: number;
  /** After its first delta, the run waits until the benchmark has taken its next sample. */
  isHeld?: boolean;
  ignoresBackpressure?: boolean;
}

export interface Sample {
  port: number;
  /** Heap and buffers in use after a full collection, in bytes. */
  memory: number;
  runs: number;
  /** Processor time used so far, in microseconds. */
  cpu: number;
}

let runs = 0;
const held: (() => void)[] = [];

const handler = createHandler(async ({ input, emit }) => {
  const { deltas, size, isHeld, ignoresBackpressure } = input.forwardedProps as Job;
  runs++;
  for (let index = 0; index < deltas; index++) {
    const delta = `${input.threadId}:${index} `.padEnd(size);
    const written = emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta });
    if (!ignoresBackpressure) await written;
    // Yielding interleaves the runs, and gives each delta a write of its own, as a model's tokens would.
    if (isHeld) await (index === 0 ? new Promise<void>((release) => held.push(release)) : setImmediate());
  }
  runs--;
  return { type: "success" };
});

async function sample(): Promise<void> {
  // The second collection waits for the buffers that the first frees. Nothing may run between it and the reading.
  gc?.();
  gc?.();
  const { heapUsed, external } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  process.send?.({
    port: (server.address() as AddressInfo).port,
    memory: heapUsed + external,
    runs,
    cpu: user + system,
  });
  for (const release of held.splice(0)) release();
}

const server = createServer(toNodeListener(handler)).listen(
  { host: "127.0.0.1", port: 0, backlog: 2048 },
  sample,
);
process.on("message", sample).on("disconnect", () => process.exit());

// Runs in a process of its own for each client, so that no client inherits another's garbage or JIT state.
import { deepStrictEqual } from "node:assert";
import type { Body } from "./body.js";
import type { Open, Result } from "./clients/client.js";
import type { Workload } from "./workloads.js";

export type Job = Omit<Workload, "events"> & { body: Body };
export type Meter = "wall" | "cpu" | "heap";
export type Request = { load: Job[] } | { job: number; meter: Meter };

/** Milliseconds, or bytes. */
export const meters: Record<Meter, () => number> = {
  wall: () => performance.now(),
  cpu(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  heap(): number {
    for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  },
};

export function fetchOf({ bytes, ends, contentType }: Body): typeof fetch {
  const reads = ends.map((end, i) => {
    const start = ends[i - 1] ?? 0;
    return new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start);
  });
  return async () => {
    let next = 0;
    const pull = (controller: ReadableStreamDefaultController<Uint8Array>): void =>
      next < reads.length ? controller.enqueue(reads[next++] as Uint8Array) : controller.close();
    const stream = new ReadableStream({ pull }, { highWaterMark: 0 });
    return new Response(stream, { headers: { "content-type": contentType } });
  };
}

/** Throws unless the client ended with what the workload describes. */
export function checkResult(result: Result, { body, transcript, state }: Job): void {
  if ("events" in result) {
    deepStrictEqual(result.events, body.events);
    return;
  }
  deepStrictEqual(result.transcript, transcript);
  if (state !== undefined) deepStrictEqual(result.state, state);
}

export function serve(open: Open): void {
  let jobs: (Job & { fetch: typeof fetch })[] = [];
  // V8's compiled code can hold on to the last thread until the next run, which would then seem to use nothing.
  const weighed: unknown[] = [];

  async function answer(request: Request): Promise<number> {
    if ("load" in request) {
      jobs = request.load.map((job) => ({ ...job, fetch: fetchOf(job.body) }));
      return 0;
    }
    const job = jobs[request.job] as (typeof jobs)[number];
    const meter = meters[request.meter];
    globalThis.fetch = job.fetch;
    const client = open(structuredClone(job.history));
    if (request.meter === "heap") weighed.push(client);
    const before = meter();
    await client.run();
    const used = meter() - before;
    checkResult(client.result(), job);
    return used;
  }

  process.on("message", (request: Request) => {
    answer(request).then(
      (value) => process.send?.({ value }),
      (error: unknown) => process.send?.({ error: String(error).slice(0, 1000) }),
    );
  });
  process.on("disconnect", () => process.exit());
}

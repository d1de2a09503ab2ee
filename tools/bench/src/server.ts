// The server on loopback: many runs at once, and a slow reader. Exits with 1 if either misses its target.
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { judge, startInstance, wholeText } from "./instance.js";
import type { Job } from "./server-process.js";

const MIB = 2 ** 20;
const RUNS = 1000;

const { url, sample, close } = await startInstance();

async function concurrentRuns(): Promise<void> {
  const job: Job = { deltas: 200, size: 12, isHeld: true };
  const idle = await sample();
  const runs = Array.from({ length: RUNS }, (_, index) => {
    const thread = new Thread({ url, id: `t${index}`, encoding: index % 2 ? protobuf : undefined });
    const started = new Promise<void>((resolve) =>
      thread.subscribe(() => thread.messages.length > 0 && resolve()),
    );
    return { thread, started, ended: thread.run({ forwardedProps: job }) };
  });
  await Promise.all(runs.map(({ started, ended }) => Promise.race([started, ended])));

  const open = await sample();
  await Promise.all(runs.map(({ ended }) => ended));
  const perDelta = ((await sample()).cpu - open.cpu) / (RUNS * job.deltas);

  const whole = runs.filter(
    ({ thread }) =>
      thread.messages[0]?.content === wholeText(thread.id, job) &&
      thread.getSnapshot().outcome?.type === "success",
  );
  const perRun = (open.memory - idle.memory) / RUNS / 1024;
  judge(
    open.runs === RUNS && whole.length === RUNS,
    `${open.runs} runs open at once, ${whole.length} whole; ${perRun.toFixed(0)} KiB a run; ` +
      `${perDelta.toFixed(0)} µs of server CPU a delta`,
  );
}

/** Reads 64 KiB ten times a second for five seconds, and then the rest. Gives the server's peak growth. */
async function readSlowly(job: Job): Promise<{ growth: number; deltas: number }> {
  const idle = await sample();
  const sending = request(url, { method: "POST", headers: { "content-type": "application/json" } });
  sending.end(JSON.stringify({ threadId: "t", runId: "r", messages: [], forwardedProps: job }));
  const [response] = (await once(sending, "response")) as [IncomingMessage];

  const slowUntil = performance.now() + 5000;
  let growth = 0;
  let deltas = 0;
  let rest = "";
  for await (const text of response.setEncoding("utf8")) {
    const frames = (rest + text).split("\n\n");
    rest = frames.pop() as string;
    for (const frame of frames) if (frame.includes(`"t:${deltas} `)) deltas++;
    if (performance.now() > slowUntil) continue;
    growth = Math.max(growth, (await sample()).memory - idle.memory);
    await sleep((100 * text.length) / 65536);
  }
  return { growth: growth / MIB, deltas };
}

async function slowReader(): Promise<void> {
  const job: Job = { deltas: 128 * 1024, size: 1024 };
  const paced = await readSlowly(job);
  // The control shows that the method sees a queue. It stays under the size at which the server hangs up.
  const control = await readSlowly({ ...job, deltas: 24 * 1024, ignoresBackpressure: true });
  judge(
    paced.deltas === job.deltas && paced.growth < control.growth / 10,
    `a slow reader of 128 MiB: the server grew by ${paced.growth.toFixed(2)} MiB, and ${paced.deltas} of ` +
      `${job.deltas} deltas came in order (24 MiB written without await: ${control.growth.toFixed(1)} MiB)`,
  );
}

try {
  // Node loads its fetch classes on the first request, which costs megabytes whoever reads.
  await new Thread({ url }).run({ forwardedProps: { deltas: 1000, size: 12 } satisfies Job });
  // In this order, no connection of the first is still closing while the second is measured.
  await slowReader();
  await concurrentRuns();
} finally {
  close();
}

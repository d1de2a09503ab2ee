// 1,000 durable runs on two instances and a Redis, each cut once, beside the same runs with no store.
// Exits with 1 if a target is missed. It needs redis-server on the PATH. Arguments: the paces to try, in ms.
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import type { Event } from "@runwire/protocol";
import { startRedis } from "@runwire/testkit/redis";
import { createParser } from "eventsource-parser";
import { createClient } from "redis";
import { type Instance, judge, startInstance, wholeText } from "./instance.js";
import type { Job } from "./server-process.js";

const RUNS = 1000;
const DELTAS = 200;
const TARGET_RATIO = 2;

/** The number of concurrent runs whose needs are worked out from the figures. */
const PLANNED_RUNS = 100_000;

type Pair = readonly [Instance, Instance];

const redis = await startRedis();
const admin = await createClient({ url: redis.url }).connect();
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

/** One client. With `cutAt`, a share of the text, it leaves there and posts the run again to `second`. */
function startClient(
  job: Job,
  first: Instance,
  second: Instance,
  cutAt: number | undefined,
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
      return cutAt !== undefined && length > cutAt * whole.length;
    });
    return whole === (cutAt === undefined ? text : await read(second.url, body, () => false));
  }
  const isWhole = converse();
  return { started: Promise.race([hasText, isWhole]), isWhole };
}

interface Counters {
  /** Of both instances. Processor time is in microseconds, and memory in bytes. */
  runs: number;
  cpu: number;
  memory: number;
  redisCpu: number;
  redisMemory: number;
  /** Scripts and subscriptions that the instances sent. */
  sent: number;
  /** Those, and the commands that the scripts ran. */
  commands: number;
  bytes: number;
  connections: number;
}

async function count(pair: Pair): Promise<Counters> {
  const info = await admin.info("everything");
  const field = (name: string): number =>
    Number(info.match(new RegExp(`^${name}[:=]([\\d.]+)`, "m"))?.[1] ?? 0);
  const calls = ["eval", "evalsha", "subscribe", "unsubscribe"].map((name) => field(`cmdstat_${name}:calls`));
  const [a, b] = await Promise.all([pair[0].sample(), pair[1].sample()]);
  return {
    runs: a.runs + b.runs,
    cpu: a.cpu + b.cpu,
    memory: a.memory + b.memory,
    redisCpu: (field("used_cpu_user") + field("used_cpu_sys")) * 1e6,
    redisMemory: field("used_memory"),
    sent: calls.reduce((sum, each) => sum + each),
    commands: field("total_commands_processed"),
    bytes: field("total_net_input_bytes") + field("total_net_output_bytes"),
    // One is the benchmark's own.
    connections: field("connected_clients") - 1,
  };
}

interface Round {
  idle: Counters;
  /** When every run has sent its first delta, and waits. */
  open: Counters;
  done: Counters;
  whole: number;
  seconds: number;
}

async function play(pair: Pair, runs: number, job: Job, isCut: boolean): Promise<Round> {
  const idle = await count(pair);
  const clients = Array.from({ length: runs }, (_, index) => {
    // As behind a load balancer, half of the clients come back to the other instance.
    const [first, second] = [pair[index & 1], pair[(index >> 1) & 1]] as [Instance, Instance];
    return startClient(job, first, second, isCut ? 0.1 + (0.8 * index) / runs : undefined);
  });
  await Promise.all(clients.map(({ started }) => started));
  const open = await count(pair);
  const startedAt = performance.now();
  const whole = (await Promise.all(clients.map(({ isWhole }) => isWhole))).filter(Boolean).length;
  const seconds = (performance.now() - startedAt) / 1000;
  return { idle, open, done: await count(pair), whole, seconds };
}

/** A few runs warm the instances up, and show how many connections a few need. */
async function measure(job: Job, redisUrl?: string): Promise<{ few: Round; all: Round }> {
  const pair = await Promise.all([startInstance(redisUrl), startInstance(redisUrl)]);
  try {
    const isCut = redisUrl !== undefined;
    const few = await play(pair, RUNS / 10, { ...job, pace: 10 }, isCut);
    return { few, all: await play(pair, RUNS, job, isCut) };
  } finally {
    for (const instance of pair) instance.close();
  }
}

async function compare(pace: number): Promise<void> {
  const job: Job = { deltas: DELTAS, size: 12, isHeld: true, pace };
  const { all: stateless } = await measure(job);
  const { few, all: durable } = await measure(job, redis.url);
  const perDelta = ({ idle, done }: Round, name: keyof Counters): number =>
    (done[name] - idle[name]) / (RUNS * DELTAS);
  const kibPerRun = (from: Counters, to: Counters, name: keyof Counters): string =>
    ((to[name] - from[name]) / RUNS / 1024).toFixed(1);
  const rateOf = ({ seconds }: Round): string => (DELTAS / seconds).toFixed(0);
  const [base, cpu, redisCpu] = [
    perDelta(stateless, "cpu"),
    perDelta(durable, "cpu"),
    perDelta(durable, "redisCpu"),
  ];
  const ratio = (cpu + redisCpu) / base;
  const { idle, open, done, whole } = durable;

  console.log(
    `\n${DELTAS} deltas a run, ${pace} ms apart. Reached: ${rateOf(durable)} a second, and ${rateOf(stateless)} stateless.`,
  );
  judge(
    open.runs === RUNS && whole === RUNS && stateless.whole === RUNS,
    `${open.runs} runs open at once and each cut once: ${whole} texts whole (stateless and uncut: ${stateless.whole})`,
  );
  judge(
    ratio <= TARGET_RATIO,
    `CPU a delta: ${cpu.toFixed(0)} µs in the instances and ${redisCpu.toFixed(0)} µs in Redis, ` +
      `${ratio.toFixed(2)} times the stateless ${base.toFixed(0)} µs`,
  );
  judge(
    Math.max(open.connections, done.connections) <= few.done.connections,
    `Redis connections: ${open.connections} for ${RUNS} runs, and ${few.done.connections} for ${RUNS / 10}`,
  );
  console.log(
    `      Redis a delta: ${perDelta(durable, "sent").toFixed(2)} commands sent, ` +
      `${perDelta(durable, "commands").toFixed(2)} with those in scripts, ${perDelta(durable, "bytes").toFixed(0)} bytes in and out\n` +
      `      Memory a run: ${kibPerRun(idle, open, "memory")} KiB in its instance (stateless: ` +
      `${kibPerRun(stateless.idle, stateless.open, "memory")}), and ${kibPerRun(idle, done, "redisMemory")} KiB in Redis at its end`,
  );

  // A microsecond or a byte for each delta, times millions of deltas a second, is a core or an MB/s.
  const millions = (PLANNED_RUNS * (1000 / pace)) / 1e6;
  const gibInAll = (to: Counters, name: keyof Counters): string =>
    ((((to[name] - idle[name]) / RUNS) * PLANNED_RUNS) / 2 ** 30).toFixed(1);
  console.log(
    `      ${PLANNED_RUNS} such runs: ${(cpu * millions).toFixed(0)} cores and ${gibInAll(open, "memory")} GiB in instances, ` +
      `and ${(redisCpu * millions).toFixed(0)} cores, ${gibInAll(done, "redisMemory")} GiB and ` +
      `${(perDelta(durable, "bytes") * millions).toFixed(0)} MB/s in Redis`,
  );
}

try {
  const paces = process.argv.slice(2).map(Number);
  // A model that writes 50 tokens a second, and one so slow that few deltas share a write.
  for (const pace of paces.length > 0 ? paces : [20, 100]) await compare(pace);
} finally {
  admin.destroy();
  await redis.close();
}

// The time to list and to open a thread, when one owner has a thousand and when they have 100,000.
import { randomBytes } from "node:crypto";
import { createHandler, type Store } from "@runwire/server";
import { judge } from "./instance.js";
import { type Database, openStore } from "./stores.js";

const FEW = 1000;
const MANY = 100_000;
const SAMPLES = 200;

/** A cost that followed the store would grow a hundred times. */
const TARGET_GROWTH = 3;

/** Ten turns, of about 12,000 characters in all. */
const messages = Array.from({ length: 20 }, (_, index) => ({
  id: `m${index}`,
  role: index % 2 ? ("assistant" as const) : ("user" as const),
  content: randomBytes(index % 2 ? 550 : 50).toString("hex"),
}));

async function medianTime(work: (index: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < SAMPLES; index++) {
    const start = performance.now();
    await work(index);
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other)[SAMPLES / 2] as number;
}

export async function timeThreads({ name, url }: Database): Promise<void> {
  const { store, close } = await openStore(url);
  let last: Parameters<Store["write"]>[1];
  function write(...[key, change]: Parameters<Store["write"]>): ReturnType<Store["write"]> {
    last = change;
    return store.write(key, change);
  }
  const handler = createHandler(async () => ({ type: "success" }), {
    store: { ...store, write },
    owner: () => "ann",
  });
  const ask = (route: string, body: object): Promise<Response> =>
    handler(
      new Request(`http://localhost/${route}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
    );

  /** One thread in 500 is put, and opened later. The others are copies of its write under other keys, for speed. */
  let puts = 0;
  async function fill(total: number): Promise<void> {
    while (puts * 500 < total) {
      await handler.threads.put("ann", `t${puts++}`, { messages });
      const { rank = "", text = "" } = last.listing ?? {};
      const keys = Array.from({ length: 499 }, () => randomBytes(32).toString("hex"));
      await Promise.all(
        keys.map((key) => store.write(key, { ...last, listing: { rank: rank.replace(/\w+$/, key), text } })),
      );
    }
  }

  async function list(cursor: string | undefined): Promise<void> {
    const { threads } = await (await ask("list-threads", { cursor })).json();
    if (threads.length !== 50) throw new Error(`A page had ${threads.length} threads.`);
  }

  async function open(index: number): Promise<void> {
    const response = await ask("connect", { threadId: `t${index % puts}`, runId: "r", messages: [] });
    if (!(await response.text()).includes('"m19"')) throw new Error("A thread was not whole.");
  }

  try {
    await fill(FEW);
    // As more threads are put, this page becomes one of the oldest.
    const { cursor } = await handler.threads.list("ann", { limit: FEW / 2 });
    const tasks = {
      "the first page of 50": () => list(undefined),
      "one of the last pages": () => list(cursor),
      "a thread": open,
    };
    const few: Record<string, number> = {};
    for (const [task, work] of [...Object.entries(tasks), ...Object.entries(tasks)])
      few[task] = await medianTime(work);
    await fill(MANY);
    console.log(`\nThreads on ${name}`);
    for (const [task, work] of Object.entries(tasks)) {
      const [before = 0, after] = [few[task], await medianTime(work)];
      const line = `${task}: ${after.toFixed(2)} ms among ${MANY}, and ${before.toFixed(2)} ms among ${FEW}`;
      judge(after / before <= TARGET_GROWTH, line);
    }
  } finally {
    await close();
  }
}

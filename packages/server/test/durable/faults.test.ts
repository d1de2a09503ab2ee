// Outages, on a clock that the test moves. The same faults befall real processes in ../redis/cluster.redis.ts.
import { createHandler, memoryStore } from "@runwire/server";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { eventsIn, success } from "../support.js";
import { deploy, textOf, until, verdictOf, watch } from "./support.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] }));
afterEach(() => void vi.useRealTimers());
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** Two instances with a run on the first, whose text so far is "One". Each has a line to the store, to be cut. */
async function midRun(fields = {}) {
  const backend = { store: memoryStore() };
  const lines = [{ isCut: false }, { isCut: false }];
  const stores = lines.map((line) => {
    const remote =
      (method) =>
      async (...args) => {
        if (line.isCut) throw new Error("No route to the store.");
        return backend.store[method](...args);
      };
    return { ...backend.store, read: remote("read"), write: remote("write"), note: remote("note") };
  });
  const site = deploy(stores);
  const run = await site.start("r1", fields);
  await run.say("One");
  await run.client.sees("One");
  return { ...site, run, follower: watch(await site.b.connect()), lines, backend };
}

test("a run that is silent for minutes is not taken for dead", async () => {
  const { run, follower } = await midRun();
  await pass(300);
  run.end();
  await pass(1);
  expect((await follower.ended).at(-1).type).toBe("RUN_FINISHED");
});

test("the run of a lost instance ends for its followers within 15 s, keeps its text and never restarts", async () => {
  const { b, run, runs, follower, lines, finished } = await midRun();
  const second = watch(await b.run("r1"));
  lines[0].isCut = true;
  await pass(15);
  const lost = { type: "RUN_ERROR", code: "instance-lost" };
  expect([follower.events.at(-1), second.events.at(-1)]).toMatchObject([lost, lost]);
  expect(run.signal.aborted).toBe(true);

  // The instance was only cut off. What it writes on its return changes nothing.
  lines[0].isCut = false;
  await pass(5);
  const replay = await eventsIn(await b.run("r1"));
  expect([textOf(replay), replay.at(-1), runs.length]).toMatchObject(["One", lost, 1]);
  expect(finished).toMatchObject([
    { outcome: { code: "instance-lost" }, messages: [{}, { content: "One" }] },
  ]);
  expect(await verdictOf(await b.run("r2"))).toBe("200");
});

test("a short outage refuses new runs, and only delays a live one", async () => {
  const { b, run, runs, follower, lines } = await midRun();
  for (const line of lines) line.isCut = true;
  await run.say(" two");
  const refused = await b.run("r1", { threadId: "new" });
  expect([refused.headers.get("retry-after"), await verdictOf(refused)]).toEqual([
    "1",
    "503 store-unavailable",
  ]);
  await pass(5);
  expect([run.client.text(), runs.length]).toEqual(["One", 1]);

  for (const line of lines) line.isCut = false;
  run.end();
  await pass(1);
  for (const client of [run.client, follower]) {
    expect([client.text(), client.events.at(-1).type]).toEqual(["One two", "RUN_FINISHED"]);
  }
});

test("a follower does not give up on a run that outlasts an outage", async () => {
  const { run, follower, lines } = await midRun();
  await pass(2.6);
  for (const line of lines) line.isCut = true;
  await pass(9.5);
  for (const line of lines) line.isCut = false;
  await run.say(" two");
  run.end();
  await pass(1);
  for (const client of [run.client, follower]) {
    expect([client.text(), client.events.at(-1).type]).toEqual(["One two", "RUN_FINISHED"]);
  }
});

test.each([
  ["was blocked, and whose renewal is about to fire", 2.3, ["Date", "performance"]],
  ["slept with its laptop, which only the date shows", 0, ["Date"]],
])("a request does not take a run for dead whose process %s", async (_, seconds, clocks) => {
  const { b, run } = await midRun();
  await pass(seconds);
  for (const clock of clocks.map((name) => globalThis[name])) {
    const now = clock.now.bind(clock);
    vi.spyOn(clock, "now").mockImplementation(() => now() + 60_000);
  }

  const answered = vi.fn(watch);
  void b.connect().then(answered);
  await until(() => expect(answered).toHaveBeenCalled());
  run.end();
  await pass(1);
  expect((await answered.mock.results[0].value.ended).at(-1).outcome).toEqual({ type: "success" });
});

test("a long outage ends every stream within 15 s, and the run's end is stored afterwards", async () => {
  const { b, run, follower, lines, finished } = await midRun();
  for (const line of lines) line.isCut = true;
  await run.say(" two");
  await pass(15);
  for (const { events } of [run.client, follower]) expect(events.at(-1).code).toBe("store-unavailable");
  expect([run.signal.aborted, finished]).toEqual([true, []]);

  for (const line of lines) line.isCut = false;
  await pass(1);
  expect([textOf(await eventsIn(await b.connect())), finished.length]).toEqual(["One two", 1]);
});

test("a store that comes back empty is given the live run again", async () => {
  const { b, run, runs, backend } = await midRun();
  backend.store = memoryStore();
  await pass(3);
  const again = watch(await b.run("r1"));
  await run.say(" two");
  await pass(1);
  expect([run.client.text(), runs.length]).toEqual(["One two", 1]);
  await again.sees("One two");
});

test("the memory store forgets idle threads beyond maxSize, the oldest first, and never a live one", async () => {
  vi.useRealTimers();
  const store = memoryStore({ maxSize: 35_000 });
  const { b, start } = deploy([store, store]);
  const messages = [{ id: "u", role: "user", content: "x".repeat(10_000) }];
  await start("r1", { threadId: "live", messages });
  for (const threadId of ["old", "newer", "newest"]) await (await start("r1", { threadId, messages })).end();

  expect(await verdictOf(await b.run("r2", { threadId: "live" }))).toBe("409 thread-busy");
  const lengthOf = async (threadId) => (await eventsIn(await b.connect({ threadId }))).length;
  expect([await lengthOf("old"), await lengthOf("newer"), await lengthOf("newest")]).toEqual([0, 4, 4]);
});

test.each([
  [() => createHandler(() => success, { store: memoryStore() }), /needs owner/],
  [
    () => createHandler(() => success, { store: memoryStore, owner: () => "me" } as any),
    /must be memoryStore\(\)/,
  ],
  [() => memoryStore({ ttl: 0 }), /^ttl must/],
  [() => memoryStore({ maxSize: -1 }), /^maxSize must/],
])("a wrong option is refused at once: %#", (create, message) => expect(create).toThrow(message));

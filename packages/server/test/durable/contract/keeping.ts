import { expect, test } from "vitest";
import { deferred, eventsIn } from "../../support.js";
import { deploy, intercepted, question, textOf, until, verdictOf } from "../support.js";

export function testKeeping(open) {
  test("a replay reads and sends in proportion to the thread, however many deltas made it", async () => {
    const [first, second] = await open();
    let read = 0;
    const counting = {
      ...second,
      async read(key, query) {
        const reading = await second.read(key, query);
        read = Math.max(read, JSON.stringify(reading).length);
        return reading;
      },
    };
    const { b, start } = deploy([first, counting]);
    const run = await start("r1", { state: { n: 0 } });
    // About 800,000 characters of events.
    for (let n = 1; n <= 10_000; n++) await run.setState({ n });
    await run.say("Counted");
    await run.client.sees("Counted");

    const response = await b.connect();
    await run.end();
    const events = await eventsIn(response);
    expect([events.length, events[1].snapshot]).toEqual([7, { n: 10_000 }]);
    expect(read).toBeLessThan(100_000);
  });

  test("a thread can be read after a pause that comes just as a checkpoint falls due", async () => {
    const renewed = deferred();
    const stores = intercepted(await open(), async (change, write) => {
      const result = await write();
      if (!change.entry) renewed.resolve();
      return result;
    });
    const { b, start } = deploy(stores);
    const run = await start("r1");
    // The event alone just fits the log's 64 Ki, and with the brackets of its entry it does not.
    const event = { type: "CUSTOM", name: "x.pad", value: "" };
    await run.emit({ ...event, value: "x".repeat(64 * 1024 - JSON.stringify(event).length) });
    await renewed.promise;
    expect(await verdictOf(await b.connect())).toBe("200");
  });

  test("activities, which no client sends back, outlast the next run", async () => {
    const { b, start } = deploy(await open());
    const run = await start("r1");
    await run.emit({ type: "ACTIVITY_SNAPSHOT", messageId: "plan", activityType: "plan", content: {} });
    await run.end();
    await (await start("r2", { messages: [question, { ...question, id: "u2" }] })).end();
    const [, , { messages }] = await eventsIn(await b.connect());
    expect(messages.map(({ id }) => id)).toEqual(["u", "plan", "u2"]);
  });

  test("a thread expires after its last run, and not during one", async () => {
    const { b, start } = deploy(await open({ ttl: 50 }));
    const live = await start("r1", { threadId: "live" });
    await live.say("Alive");
    await live.client.sees("Alive");
    const over = await start("r1");
    await over.say("Over");
    await over.end();

    await until(async () => expect(await (await b.connect()).text()).toBe(""));
    const response = await b.connect({ threadId: "live" });
    await live.end();
    expect(textOf(await eventsIn(response))).toBe("Alive");
  });

  test("limits.threadSize refuses a large input, and ends a run that outgrows it", async () => {
    const { a, start } = deploy(await open(), { limits: { threadSize: 2000 } });
    const messages = [{ ...question, content: "x".repeat(2000) }];
    expect(await verdictOf(await a.run("r1", { messages }))).toBe("413 limit");
    const run = await start("r1");
    await run.say("x".repeat(1900));
    expect((await run.client.ended).at(-1)).toMatchObject({ type: "RUN_ERROR", code: "limit" });
    expect([run.client.text().length, run.signal.aborted]).toEqual([1900, true]);
  });

  test("a thread counts once against its limit, however many parallel answers it has open", async () => {
    const { b, start } = deploy(await open(), { limits: { threadSize: 100_000 } });
    const run = await start("r1", { messages: [{ ...question, content: "x".repeat(20_000) }] });
    const ids = Array.from({ length: 10 }, (_, index) => `m${index}`);
    for (const messageId of ids) {
      await run.text("Whole. ");
      await run.emit({ type: "TEXT_MESSAGE_START", messageId });
      await run.emit({ type: "TEXT_MESSAGE_CONTENT", messageId, delta: "Open. " });
    }
    // Enough to make a checkpoint fall due.
    await run.emit({ type: "CUSTOM", name: "x.pad", value: "x".repeat(64 * 1024) });
    await run.client.sees("Whole. Open. ".repeat(10));

    const response = await b.connect();
    for (const messageId of ids) await run.emit({ type: "TEXT_MESSAGE_END", messageId });
    expect((await run.end()).type).toBe("RUN_FINISHED");
    expect(textOf(await eventsIn(response))).toBe("Whole. Open. ".repeat(10));
  });

  test("an id or a list of answers that would burden the store is refused", async () => {
    const { a, runs, handlers } = deploy(await open());
    const runId = "r".repeat(10_001);
    const resume = Array(10_001).fill({ interruptId: "i", status: "cancelled" });
    const refused = [await a.run(runId), await a.connect({ runId }), await a.run("r1", { resume })];
    expect(await Promise.all(refused.map(verdictOf))).toEqual(Array(3).fill("400 limit"));
    expect([await a.stop({ runId }), runs]).toMatchObject([{ code: "limit", path: "/runId" }, []]);
    expect(await (await a.run("r1", { threadId: runId })).json()).toMatchObject({ path: "/threadId" });
    await expect(handlers[0].threads.put("ann", runId, { title: "Long" })).rejects.toMatchObject({
      code: "limit",
    });
    expect(await verdictOf(await a.run(runId.slice(1), { resume: resume.slice(1) }))).toBe("200");
  });

  test("a thread of a later format is neither read nor written over", async () => {
    const [first, second] = await open();
    const [later] = intercepted([first], (change, write) =>
      write({ ...change, checkpoint: change.checkpoint?.replace('"format":2', '"format":3') }),
    );
    const { b, start, runs } = deploy([later, second]);
    await (await start("r1")).end();
    expect(await verdictOf(await b.connect())).toBe("503 store-format");
    expect(await verdictOf(await b.run("r2"))).toBe("503 store-format");
    expect(runs).toHaveLength(1);
  });

  test("a write whose reply is lost is not made twice", async () => {
    const tried = new Set();
    const stores = intercepted(await open(), async (change, write) => {
      const result = await write();
      if (change.after === 0 || tried.has(change)) return result;
      tried.add(change);
      throw new Error("The connection broke.");
    });
    const { b, start, finished } = deploy(stores);
    const run = await start("r1");
    await run.say("One");
    await run.client.sees("One");
    await run.say(" two");
    expect((await run.end()).type).toBe("RUN_FINISHED");
    expect([run.client.text(), textOf(await eventsIn(await b.connect()))]).toEqual(["One two", "One two"]);
    expect(finished).toHaveLength(1);
  });

  test("a run that got a 503 when its claim's reply was lost can be posted again", async () => {
    let writes = 0;
    const stores = intercepted(await open(), async (_, write) => {
      const result = await write();
      if (++writes === 1) throw new Error("The connection broke.");
      return result;
    });
    const { a, start, runs } = deploy(stores);
    expect([await verdictOf(await a.run("r1")), runs]).toEqual(["503 store-unavailable", []]);
    await until(() => expect(writes).toBe(2));
    expect((await (await start("r1")).end()).outcome.type).toBe("success");
  });
}

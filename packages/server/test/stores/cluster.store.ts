// Faults that befall real processes. Nothing may be lost, and nothing done twice.
import { checkUrl } from "@runwire/checker";
import { Thread } from "@runwire/client";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { caller, textOf, until, verdictOf, watch } from "../durable/support.js";
import { eventsIn } from "../support.js";
import { startCluster } from "./cluster.js";

const saying = (...words) => ({ forwardedProps: { words } });
const approving = { messages: [], resume: [{ interruptId: "pay?", status: "resolved", payload: true }] };
const FIFTEEN_SECONDS = 15_000;

/** An answer that comes second is refused while the first one's run lives, and fails in its stream afterwards. */
async function endOf(response: Response) {
  const end = response.ok ? (await eventsIn(response)).at(-1) : await response.json();
  return end.code ?? end.type;
}

/** The same response, whose connection is closed after this many bytes. */
function cutAfter(response: Response, bytes: number) {
  let left = bytes;
  const cutter = new TransformStream({
    transform(chunk, queue) {
      queue.enqueue(chunk.subarray(0, left));
      left -= chunk.length;
      if (left <= 0) queue.terminate();
    },
  });
  return new Response(response.body?.pipeThrough(cutter), response);
}

describe.each(["PostgreSQL", "Redis"])("on %s", (kind) => {
  test("runs that are cut at random bytes, and posted again to either instance, arrive whole", async () => {
    const { a, b, expectCounts } = await startCluster(kind);
    const words = Array.from({ length: 200 }, (_, index) => `wörd🌊${index} `);
    const cuts = fc.array(fc.integer({ min: 0, max: 2500 }), { minLength: 6, maxLength: 6 });
    const plans = fc.sample(fc.noBias(cuts), { seed: 16, numRuns: 40 });
    let cutInText = 0;

    const runs = plans.map(async (plan, index) => {
      const fields = { threadId: `t${index}`, ...saying(...words) };
      let longest = "";
      for (const [attempt, bytes] of [...plan, Infinity].entries()) {
        const response = await ((index + attempt) % 2 ? a : b).run("r1", fields);
        const events = await watch(cutAfter(response, bytes)).ended;
        const text = textOf(events);
        expect(words.join("").startsWith(text)).toBe(true);
        // A replay that has caught up has all that any connection was sent before it.
        if (events.length <= (events[0]?.metadata?.runwire.catchUp ?? 0)) continue;
        expect(text.length).toBeGreaterThanOrEqual(longest.length);
        longest = text;
        if (text && events.at(-1).type !== "RUN_FINISHED") cutInText++;
      }
      expect(longest).toBe(words.join(""));
      await expectCounts(fields.threadId, { start: 1, finish: 1 });
    });
    await Promise.all(runs);
    expect(cutInText).toBeGreaterThan(plans.length);
  });

  test("a durable thread is cut again and again through an approval, and its text only grows", async () => {
    const { a, b, expectCounts } = await startCluster(kind);
    const words = Array.from({ length: 100 }, (_, index) => `wörd🌊${index} `);
    const cuts = fc.array(fc.integer({ min: 0, max: 1200 }), { minLength: 3, maxLength: 3 });
    const plans = fc.sample(fc.noBias(fc.tuple(cuts, cuts)), { seed: 16, numRuns: 20 });

    const turns = plans.map(async ([asking, paying]) => {
      let plan = asking;
      let requests = 0;
      const thread = new Thread({
        url: "http://127.0.0.1/",
        durable: true,
        headers: { "x-user": "ann" },
        fetch: async (_, init) =>
          cutAfter(await fetch((requests++ % 2 ? a : b).url, init), plan.shift() ?? Infinity),
      });
      const texts: string[] = [];
      thread.subscribe(() => texts.push(textOf([{ type: "MESSAGES_SNAPSHOT", messages: thread.messages }])));

      expect((await thread.send("Pay")).stop).toBe("interrupt");
      plan = paying;
      await thread.continue({ resume: approving.resume as any, ...saying(...words) });
      expect([texts.at(-1), paying]).toEqual([words.join(""), []]);
      expect(texts.filter((text, index) => !text.startsWith(texts[index - 1] ?? ""))).toEqual([]);
      expect(thread.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
      await expectCounts(thread.id, { start: 2, pay: 1, finish: 2 });
    });
    await Promise.all(turns);
  });

  test("a killed instance's run ends for its followers within 15 s, and a used answer stays used", async () => {
    const { a, b, expectCounts } = await startCluster(kind);
    const first = watch(await a.run("r1", saying("One", null, " two")));
    await first.sees("One");
    const followers = [watch(await b.connect()), watch(await b.run("r1"))];
    const paid = { threadId: "paid", ...approving, ...saying("Done", null) };
    await eventsIn(await a.run("ask", { threadId: "paid" }));
    await watch(await a.run("r1", paid)).sees("Done");

    await a.kill();
    const killedAt = performance.now();
    const lost = { type: "RUN_ERROR", code: "instance-lost" };
    for (const { ended, text } of followers)
      expect([(await ended).at(-1), text()]).toMatchObject([lost, "One"]);
    expect(performance.now() - killedAt).toBeLessThan(FIFTEEN_SECONDS);

    const replay = await eventsIn(await b.run("r1", saying("Again")));
    expect([textOf(replay), replay.at(-1)]).toMatchObject(["One", lost]);
    await expectCounts("t", { start: 1, finish: 1 });
    expect(textOf(await eventsIn(await b.run("r2", saying("Next"))))).toBe("Next");

    expect((await eventsIn(await b.run("r1", paid))).at(-1)).toMatchObject(lost);
    expect(await endOf(await b.run("r2", paid))).toBe("interrupt-answered");
    await expectCounts("paid", { start: 2, pay: 1, finish: 2 });
  });

  test.each([
    ["with its data", true],
    ["empty", false],
  ])("a live run goes on through a database that restarts %s", async (_, isPersistent) => {
    const { database, a, b, expectCounts } = await startCluster(kind, { isPersistent });
    await eventsIn(await a.run("r1", { threadId: "over", ...saying("Kept") }));
    const fields = saying("One", null, " two");
    const clients = [watch(await a.run("r1", fields)), watch(await b.connect())];
    for (const client of clients) await client.sees("One");

    await database.crash();
    expect(await verdictOf(await b.run("r1", { threadId: "new" }))).toBe("503 store-unavailable");
    await database.restart();
    // The writer is silent, so this request reaches the database before the writer has noticed anything.
    const again = await until(async () => {
      const response = await b.run("r1", fields);
      expect(response.status).toBe(200);
      return response;
    });
    clients.push(watch(again));
    await clients[2].sees("One");
    a.release();
    b.release();

    for (const { ended, text } of clients)
      expect([(await ended).at(-1).type, text()]).toEqual(["RUN_FINISHED", "One two"]);
    await expectCounts("t", { start: 1, finish: 1 });
    await expectCounts("new", { start: 0, finish: 0 });
    expect(textOf(await eventsIn(await b.connect({ threadId: "over" })))).toBe(isPersistent ? "Kept" : "");
  });

  test("a database that answers nothing hangs no request and no stream", async () => {
    const { database, a, b, expectCounts } = await startCluster(kind);
    const clients = [watch(await a.run("r1", saying("One", null))), watch(await b.connect())];
    for (const client of clients) await client.sees("One");

    database.signal("SIGSTOP");
    const [run, connect, stop] = await Promise.all([b.run("r1", { threadId: "new" }), b.connect(), b.stop()]);
    expect([run.status, connect.status, stop.code]).toEqual([503, 503, "store-unavailable"]);
    for (const { ended } of clients) expect((await ended).at(-1).code).toBe("store-unavailable");

    database.signal("SIGCONT");
    await expectCounts("t", { start: 1, finish: 1 });
    expect(textOf(await eventsIn(await b.connect()))).toBe("One");
    expect(textOf(await eventsIn(await b.run("r1", { threadId: "new", ...saying("Back") })))).toBe("Back");
  });

  test("of approvals that race to both instances, one pays", async () => {
    const { a, b, expectCounts } = await startCluster(kind);
    const races = Array.from({ length: 30 }, async (_, index) => {
      const threadId = `t${index}`;
      await eventsIn(await a.run("ask", { threadId }));
      const verdicts = await Promise.all(
        [a, b, a, b].map(async (side, tab) => endOf(await side.run(`r${tab}`, { threadId, ...approving }))),
      );
      expect(verdicts.sort()).toEqual(["RUN_FINISHED", ...Array(3).fill("interrupt-answered")]);
      await expectCounts(threadId, { start: 2, pay: 1, finish: 2 });
    });
    await Promise.all(races);
  });

  test("a stranger can neither read, stop nor answer another's thread", async () => {
    const { a, b, expectCounts } = await startCluster(kind);
    const [stranger, nobody] = [caller(fetch, b.url, "bob"), caller(fetch, b.url, "")];
    await eventsIn(await a.run("ask"));
    expect(await (await stranger.connect()).text()).toBe("");
    const own = await eventsIn(await stranger.run("r0", { ...approving, ...saying("Bob's") }));
    expect(textOf(own)).toBe("Bob's");
    await expectCounts("t", { start: 2, pay: 0, finish: 2 });

    const client = watch(await a.run("r1", { ...approving, ...saying("Ann's", null) }));
    await client.sees("Ann's");
    expect([await stranger.stop(), await stranger.stop({ runId: "r1" })]).toEqual(
      Array(2).fill({ stopped: false }),
    );
    expect([(await nobody.connect()).status, (await nobody.stop()).code]).toEqual([401, "no-owner"]);
    expect(textOf(await eventsIn(await stranger.connect()))).toBe("Bob's");
    a.release();
    expect((await client.ended).at(-1).outcome).toEqual({ type: "success" });
    await expectCounts("t", { start: 3, pay: 1, finish: 3 });
  });

  test("the checker finds no breach in a replay from the other instance", async () => {
    const { a, b } = await startCluster(kind);
    await watch(await a.run("r1", saying("One", null, " two"))).sees("One");
    const { findings, judged } = await checkUrl(`${b.url}agent/connect`, {
      headers: { "x-user": "ann" },
      input: { threadId: "t", messages: [] },
      probes: false,
      onEvent: ({ type }) => void (type === "TEXT_MESSAGE_START" && a.release()),
    });
    expect([findings, judged]).toEqual([[], expect.arrayContaining(["RUN-1", "TEXT-1"])]);
  });

  test("an instance that is drained finishes its run, and a message sent to it meanwhile is answered by the other", async () => {
    const { a, b, told, expectCounts } = await startCluster(kind);
    const left = watch(await a.run("r1", saying("One", null, " two")));
    await left.sees("One");
    await left.leave();
    const exited = a.terminate();
    await until(() => expect(told.at(-1)?.what).toBe("drain"));

    const urls = [a.url, b.url];
    const thread = new Thread({
      url: a.url,
      durable: true,
      headers: { "x-user": "ann" },
      fetch: (_, init) => fetch(urls.shift() as string, init),
    });
    await thread.send("Hi", saying("Elsewhere"));
    expect([thread.messages.at(-1)?.content, urls]).toEqual(["Elsewhere", []]);
    a.release();
    await exited;
    expect(textOf(await eventsIn(await b.connect()))).toBe("One two");
    await expectCounts("t", { start: 1, finish: 1 });
  });
});

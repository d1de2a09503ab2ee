import { expect, test, vi } from "vitest";
import { deferred, eventsIn, settle } from "../../support.js";
import { deploy, intercepted, question, textOf, until, verdictOf, watch } from "../support.js";

const asking = (id: string) => ({ messages: [{ ...question, id }] });

export function testDeploys(open) {
  test("drain takes no new run, and waits for one whose client has left, and for its onFinish", async () => {
    const saved = deferred();
    const onFinish = vi.fn(() => saved.promise);
    const { a, b, start, handlers } = deploy(await open(), { onFinish });
    const run = await start("r1");
    await run.client.leave();
    const onDrained = vi.fn();
    const drained = handlers[0].drain({ timeout: Infinity }).then(onDrained);

    const refused = await a.run("r2", { threadId: "new" });
    expect([refused.headers.get("retry-after"), await verdictOf(refused)]).toEqual(["1", "503 draining"]);
    const follower = watch(await a.run("r1"));
    await run.say("Whole");
    run.end();
    expect([(await follower.ended).at(-1).type, follower.text()]).toEqual(["RUN_FINISHED", "Whole"]);
    expect(textOf(await eventsIn(await b.connect()))).toBe("Whole");
    expect([onFinish.mock.calls.length, onDrained.mock.calls.length]).toEqual([1, 0]);
    saved.resolve();
    await drained;
  });

  test("at its timeout, drain ends a run with its text kept, and frees the thread", async () => {
    const { b, start, handlers, finished } = deploy(await open());
    const run = await start("r1");
    await run.say("Half");
    await handlers[0].drain({ timeout: 0 });
    expect([run.signal.aborted, finished]).toMatchObject([true, [{ outcome: { code: "shutdown" } }]]);
    const replay = await eventsIn(await b.connect());
    expect([textOf(replay), replay.at(-1).code]).toEqual(["Half", "shutdown"]);
    expect((await run.client.ended).at(-1).code).toBe("shutdown");
    expect(await verdictOf(await b.run("r2", asking("u2")))).toBe("200");
  });

  test("drain waits for a run that is just taking its thread", async () => {
    let drained: Promise<void> | undefined;
    const stores = intercepted(await open(), async (_, write) => {
      await settle();
      drained ??= handlers[0].drain().then(() => expect(finished).toHaveLength(1));
      await settle();
      return write();
    });
    const { start, handlers, finished } = deploy(stores);
    expect((await (await start("r1")).end()).type).toBe("RUN_FINISHED");
    await drained;
  });

  test("drain lets go of those who follow another instance's run, which goes on", async () => {
    const { b, start, handlers } = deploy(await open());
    const run = await start("r1");
    await run.say("One");
    const follower = watch(await b.connect());
    await follower.sees("One");
    await handlers[1].drain();
    expect((await follower.ended).at(-1).type).toBe("TEXT_MESSAGE_CONTENT");
    expect((await run.end()).type).toBe("RUN_FINISHED");
  });

  test("waitUntil is given, before the response, what lasts until the run is stored and onFinish has settled", async () => {
    const kept: Promise<unknown>[] = [];
    const saved: string[] = [];
    const onFinish = async ({ messages }) => settle().then(() => saved.push(messages.at(-1).content));
    const { start } = deploy(await open(), { onFinish, waitUntil: (work) => kept.push(work) });
    const run = await start("r1");
    const all = Promise.all(kept).then(() => [...saved]);
    await run.client.leave();
    await run.say("Whole");
    run.end();
    expect(await all).toEqual(["Whole"]);
  });

  test("a thread's onFinish calls come in order and never overlap, across instances", async () => {
    const first = deferred();
    const calls: string[] = [];
    async function onFinish({ runId }) {
      calls.push(`${runId} begins`);
      if (runId === "r1") await first.promise;
      calls.push(`${runId} ends`);
      if (runId === "r2") throw new Error("The save failed.");
    }
    const { b, start, runs, handlers } = deploy(await open(), { onFinish });
    await (await start("r1")).end();
    const second = await b.run("r2", asking("u2"));
    runs[1].end();
    await eventsIn(second);
    await handlers[0].threads.put("ann", "t", { state: { n: 1 } });
    await (await start("r3", asking("u3"))).end();
    await (await start("other", { threadId: "other" })).end();
    expect(calls.splice(0)).toEqual(["r1 begins", "other begins", "other ends"]);

    first.resolve();
    await until(() => expect(calls).toEqual(["r1 ends", "r2 begins", "r2 ends", "r3 begins", "r3 ends"]));
  });
}

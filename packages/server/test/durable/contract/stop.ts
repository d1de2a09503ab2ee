import { checkEvents } from "@runwire/checker";
import { expect, test } from "vitest";
import { deferred, eventsIn } from "../../support.js";
import { deploy, intercepted, textOf, until, watch } from "../support.js";

const cancelled = { type: "RUN_FINISHED", outcome: { type: "cancelled" } };

export function testStop(open) {
  test("a stop on another instance aborts the agent, keeps the text and frees the thread", async () => {
    const { b, start, finished } = deploy(await open());
    const run = await start("r1");
    await run.emit({ type: "STEP_STARTED", stepName: "answer" });
    await run.say("One");
    const follower = watch(await b.connect());
    expect(run.signal.aborted).toBe(false);
    expect(await b.stop()).toEqual({ stopped: true });
    expect(run.signal.aborted).toBe(true);

    for (const events of [await run.client.ended, await follower.ended]) {
      expect([textOf(events), events.at(-1)]).toMatchObject(["One", cancelled]);
      expect((await checkEvents(events)).findings).toEqual([]);
    }
    await until(() => expect(finished).toMatchObject([{ outcome: { type: "cancelled" } }]));
    await start("r2");
  });

  test("a stop that names a run leaves any other alone", async () => {
    const { b, start } = deploy(await open());
    await (await start("r1")).end();
    const run = await start("r2");
    expect(await b.stop({ runId: "r1" })).toEqual({ stopped: false });
    expect(await b.stop({ runId: "r3" })).toEqual({ stopped: false });
    await run.say("Still here");
    expect((await run.end()).outcome.type).toBe("success");
    expect((await eventsIn(await b.run("r1"))).at(-1).outcome.type).toBe("success");
  });

  test("a stop that names no run does not touch the next", async () => {
    const { b, start } = deploy(await open());
    expect(await b.stop()).toEqual({ stopped: false });
    expect((await (await start("r1")).end()).outcome.type).toBe("success");
  });

  test("a run whose stop came first never starts", async () => {
    const { a, b, start, runs } = deploy(await open());
    await b.stop({ runId: "r1" });
    expect(await eventsIn(await a.run("r1"))).toMatchObject([{ type: "RUN_STARTED" }, cancelled]);
    expect(runs).toEqual([]);
    await start("r2");
  });

  test("nor does one whose stop comes between its reading of the thread and its claim", async () => {
    const [claiming, stopped] = [deferred(), deferred()];
    const stores = intercepted(await open(), async (_, write) => {
      claiming.resolve();
      await stopped.promise;
      return write();
    });
    const { a, b, runs } = deploy(stores);
    const response = a.run("r1");
    await claiming.promise;
    stopped.resolve(await b.stop({ runId: "r1" }));
    expect((await eventsIn(await response)).at(-1)).toMatchObject(cancelled);
    expect(runs).toEqual([]);
  });

  test("a stop with no thread is refused", async () => {
    const { a } = deploy(await open());
    expect(await a.stop({ threadId: 7 })).toMatchObject({ code: "invalid-input", path: "/threadId" });
    expect(await a.stop({ runId: 7 })).toMatchObject({ code: "invalid-input", path: "/runId" });
  });

  test("a run is aborted at limits.runTime", async () => {
    const { b, start } = deploy(await open(), { limits: { runTime: 20 } });
    const run = await start("r1");
    expect((await run.client.ended).at(-1)).toMatchObject({ type: "RUN_ERROR", code: "timeout" });
    expect(run.signal.reason.name).toBe("TimeoutError");
    expect((await eventsIn(await b.connect())).at(-1).code).toBe("timeout");
  });
}

// What a durable handler promises, on any store.
import { expect, test } from "vitest";
import { eventsIn } from "../support.js";
import { deploy, textOf, watch } from "./support.js";

/** `open` gives two stores with the same, empty, content. */
export function testContract(open) {
  test("the agent runs on when its client leaves, and posting the run again follows it", async () => {
    const { b, start, runs } = deploy(await open());
    const run = await start("r1");
    await run.say("One");
    await run.client.sees("One");
    await run.client.leave();
    await run.say(" two");

    const again = watch(await b.run("r1"));
    await again.sees("One two");
    await run.say(" three");
    run.end();
    expect((await again.ended).at(-1)).toMatchObject({ type: "RUN_FINISHED", runId: "r1" });
    expect(again.text()).toBe("One two three");
    expect(textOf(await eventsIn(await b.run("r1")))).toBe("One two three");
    expect(runs).toHaveLength(1);
    expect(run.signal.aborted).toBe(false);
  });

  test("a stop on another instance aborts the agent and frees the thread", async () => {
    const { b, start } = deploy(await open());
    const run = await start("r1");
    await run.say("One");
    expect((await b.run("r2")).status).toBe(409);
    expect(await b.stop()).toEqual({ stopped: true });
    expect(run.signal.aborted).toBe(true);
    expect((await run.client.ended).at(-1).outcome).toEqual({ type: "cancelled" });
    await start("r2");
  });
}

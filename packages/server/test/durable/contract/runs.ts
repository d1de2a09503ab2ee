import { expect, test } from "vitest";
import { eventsIn } from "../../support.js";
import { deploy, question, textOf, until, verdictOf, watch } from "../support.js";

export function testRuns(open) {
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

  test("connect is one run under its own id: snapshots, open items from their start, then the live run", async () => {
    const { b, start } = deploy(await open());
    const run = await start("r1", { state: { n: 1 } });
    await run.text("Whole.", { messageId: "whole" });
    await run.setState({ n: 2 });
    await run.say("Op");
    await run.say("en");
    await run.client.sees("Whole.Open");

    const follower = watch(await b.connect());
    await run.say("!");
    await run.end();
    expect(await follower.ended).toMatchObject([
      { type: "RUN_STARTED", runId: "watch", metadata: { runwire: { known: false, catchUp: 4 } } },
      { type: "STATE_SNAPSHOT", snapshot: { n: 2 } },
      { type: "MESSAGES_SNAPSHOT", messages: [question, { id: "whole", content: "Whole." }] },
      { type: "TEXT_MESSAGE_START", messageId: "r1-text" },
      { delta: "Open" },
      { delta: "!" },
      { type: "TEXT_MESSAGE_END" },
      { type: "RUN_FINISHED", runId: "watch" },
    ]);
  });

  test("an unknown thread is an empty replay", async () => {
    const { a, runs } = deploy(await open());
    const response = await a.connect();
    expect([response.status, response.headers.get("content-type")]).toEqual([200, "text/event-stream"]);
    expect([await response.text(), runs]).toEqual(["", []]);
  });

  test("of many requests for one run, one starts it and all get it whole", async () => {
    const { a, b, runs, finished } = deploy(await open());
    const clients = (await Promise.all([a, b, a, b, a, b].map((side) => side.run("r1")))).map(watch);
    await runs[0].text(["One", " two"]);
    runs[0].end();
    for (const { ended } of clients) expect(textOf(await ended)).toBe("One two");
    await until(() => expect(finished).toHaveLength(1));
    expect(runs).toHaveLength(1);
  });

  test("of many runs on one thread, one starts and the others are told why not", async () => {
    const { a, b, runs } = deploy(await open());
    const responses = await Promise.all([a, b, a, b].map((side, index) => side.run(`r${index}`)));
    const verdicts = await Promise.all(responses.map(verdictOf));
    expect(verdicts.sort()).toEqual(["200", ...Array(3).fill("409 thread-busy")]);
    expect(runs).toHaveLength(1);
  });

  test("an earlier run that is posted again ends as it did, and neither starts nor follows a later one", async () => {
    const { b, start, runs } = deploy(await open());
    await (await start("r1")).end({ type: "error", message: "No model." });
    const later = await start("r2");
    await later.say("Later");
    await later.client.sees("Later");

    const events = await eventsIn(await b.run("r1"));
    expect(events.at(-1)).toEqual({ type: "RUN_ERROR", message: "No model." });
    expect([textOf(events), runs.length]).toEqual(["", 2]);
  });

  test("a client that reads nothing holds up neither the agent nor another follower", async () => {
    const { a, b, runs } = deploy(await open());
    const unread = [await a.run("r1"), await b.connect()];
    const follower = watch(await b.connect());
    // Thirty times what would pause an agent that has no store.
    const pieces = Array(2000).fill("x".repeat(1000));
    await runs[0].text(pieces);
    runs[0].end();
    expect(textOf(await follower.ended)).toHaveLength(2_000_000);
    for (const response of unread) expect(textOf(await eventsIn(response))).toHaveLength(2_000_000);
  });

  test("onFinish gets the whole thread once, though nobody is connected", async () => {
    const { b, start, finished } = deploy(await open());
    const run = await start("r1", { state: { n: 1 } });
    await run.client.leave();
    await run.say("Done");
    await run.setState({ n: 2 });
    expect(finished).toEqual([]);
    run.end({ type: "success", result: 7 });
    await until(() => expect(finished).toHaveLength(1));
    await eventsIn(await b.run("r1"));
    expect(finished).toEqual([
      {
        threadId: "t",
        runId: "r1",
        owner: "ann",
        outcome: { type: "success", result: 7 },
        messages: [question, { id: "r1-text", role: "assistant", content: "Done" }],
        state: { n: 2 },
      },
    ]);
  });
}

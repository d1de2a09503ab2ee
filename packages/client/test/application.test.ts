// What an application does beyond sending: answering by a click, editing, and options for every run.
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "@runwire/testkit/wire";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { customEvents } from "../src/index.js";
import { contents, rejection, scripted } from "./support.js";

const answer = (text: string) => wholeRun(...says(`id of ${text}`, text));
const asks = (...names: string[]) =>
  wholeRun(...names.flatMap((name, index) => calls(`c${index + 1}`, name, "{}", "m1")));
const pick = { name: "pick", description: "" };

describe("addToolResult", () => {
  test("goes on with the turn's options once every call has its answer", async () => {
    const { thread, inputs } = scripted([asks("pick", "pick"), answer("Booked.")]);
    expect((await thread.send("Book", { tools: [pick], forwardedProps: { a: 1 } })).stop).toBe(
      "awaiting-result",
    );
    expect((await thread.addToolResult("c2", { seat: 4 })).stop).toBe("awaiting-result");
    expect([inputs.length, thread.getSnapshot().pendingToolCallIds]).toEqual([1, ["c1"]]);
    expect((await thread.addToolResult("c1", new Error("Declined"))).stop).toBe("done");
    expect(inputs[1]).toMatchObject({ tools: [pick], forwardedProps: { a: 1 } });
    expect(inputs[1].messages.slice(2)).toMatchObject([
      { toolCallId: "c2", content: '{"seat":4}' },
      { toolCallId: "c1", error: "Declined" },
    ]);
  });

  test("refuses a second click, even if the next call has the same id", async () => {
    const again = wholeRun(...calls("c1", "pick", "{}", "m2"));
    const { thread, inputs } = scripted([asks("pick"), again], { tools: [pick] });
    await thread.send("Book");
    const [first, second] = [thread.addToolResult("c1", "A"), rejection(thread.addToolResult("c1", "A"))];
    await first;
    expect((await second).code).toBe("invalid-option");
    expect(inputs).toHaveLength(2);
    expect(thread.getSnapshot()).toMatchObject({ pendingToolCallIds: ["c1"], error: undefined });
  });

  test("takes an answer that comes while the run still streams", async () => {
    const { thread } = scripted([asks("pick"), answer("Booked.")], { tools: [pick] });
    let answered: Promise<unknown> | undefined;
    const onEvent = ({ type }) => {
      if (type === "TOOL_CALL_END") answered = thread.addToolResult("c1", "A");
    };
    await thread.send("Book", { onEvent });
    await answered;
    expect(contents(thread)).toEqual(["Book", undefined, "A", "Booked."]);
  });

  test("works after a reload", async () => {
    const first = scripted([asks("pick", "pick")]).thread;
    await first.send("Book", { tools: [pick] });
    const { thread } = scripted([answer("Booked.")], {}, JSON.stringify(first));
    await thread.addToolResult("c1", "A");
    await thread.addToolResult("c2", "B");
    expect(contents(thread)).toEqual(["Book", undefined, "A", "B", "Booked."]);
  });
});

describe("a tool that ends the turn", () => {
  test.each([
    ["succeeds", () => "Shown.", 1],
    ["fails", () => Promise.reject(new Error("No map")), 2],
  ])("that %s leads to %3$i runs", async (_, execute, runs) => {
    const tools = [{ name: "show", description: "", endsTurn: true, execute }];
    const { thread, inputs } = scripted([asks("show"), answer("Sorry.")], { tools });
    expect((await thread.send("Where?")).stop).toBe("done");
    expect([inputs.length, thread.messages[2]?.role]).toEqual([runs, "tool"]);
    expect(inputs[0].tools).toEqual([{ name: "show", description: "" }]);
  });

  test("may be answered by a click", async () => {
    const { thread, inputs } = scripted([asks("pick")], { tools: [{ ...pick, endsTurn: true }] });
    await thread.send("Book");
    expect((await thread.addToolResult("c1", "A")).stop).toBe("done");
    expect([inputs.length, contents(thread).at(-1)]).toEqual([1, "A"]);
  });
});

describe("edit and regenerate", () => {
  test("drop what follows, and run the turn again", async () => {
    const { thread, inputs } = scripted(["One.", "Two.", "Deux.", "Uno."].map(answer));
    await thread.send("1");
    await thread.send("2", { context: [{ description: "page", value: "home" }] });
    await thread.regenerate();
    expect(contents(thread)).toEqual(["1", "One.", "2", "Deux."]);
    expect(inputs[2].context).toHaveLength(1);
    const { id } = thread.messages[0]!;
    await thread.edit(id, "I");
    expect(thread.messages).toMatchObject([{ id, content: "I" }, { content: "Uno." }]);
  });

  test("are a way on from an interrupt", async () => {
    const outcome = { type: "interrupt", interrupts: [{ id: "i1", reason: "r" }] };
    const { thread } = scripted([[RUN_STARTED, { ...RUN_FINISHED, outcome }], answer("Fine.")]);
    await thread.send("Go");
    expect((await thread.regenerate()).stop).toBe("done");
  });

  test("change nothing when they are refused", async () => {
    const { thread } = scripted([answer("One."), answer("Two.")]);
    expect((await rejection(thread.regenerate())).code).toBe("invalid-option");
    await thread.send("1");
    const [question, reply] = thread.messages;
    expect((await rejection(thread.edit(reply!.id, "x"))).code).toBe("invalid-option");
    expect((await rejection(thread.edit(question!.id, 7 as any))).code).toBe("invalid-input");
    const turn = thread.send("2");
    expect((await rejection(thread.regenerate())).code).toBe("busy");
    await turn;
    expect(contents(thread)).toEqual(["1", "One.", "2", "Two."]);
  });
});

describe("the thread's own options", () => {
  const tools = [{ ...pick, execute: () => "A" }];

  test("that are functions are called before each run, unless the run has its own", async () => {
    let count = 0;
    const context = async () => [{ description: "count", value: String(++count) }];
    const { thread, inputs } = scripted([asks("pick"), answer("Done.")], {
      tools,
      context,
      forwardedProps: () => count,
    });
    await thread.send("Go");
    await thread.run({ context: [], forwardedProps: "mine" });
    expect(inputs.map((input) => [input.context[0]?.value, input.forwardedProps])).toEqual([
      ["1", 1],
      ["2", 2],
      [undefined, "mine"],
    ]);
  });

  test("that throw fail the run, which can be retried", async () => {
    const forwardedProps = vi.fn().mockRejectedValueOnce(new Error("No token")).mockReturnValue({});
    const { thread } = scripted([answer("Done.")], { forwardedProps });
    expect((await rejection(thread.send("Go"))).code).toBe("callback-failed");
    await thread.retry();
    expect(contents(thread)).toEqual(["Go", "Done."]);
  });

  test("hear each event ahead of the run's onEvent", async () => {
    const heard: string[] = [];
    const { thread } = scripted([wholeRun()], { onEvent: () => heard.push("thread") });
    await thread.run({ onEvent: () => heard.push("run") });
    expect(heard).toEqual(["thread", "run", "thread", "run"]);
  });
});

test("a result has the usage of its own runs, and the snapshot that since the user's message", async () => {
  const runs = [asks("look"), wholeRun(...calls("c2", "pick")), answer("One."), answer("Two.")];
  const counted = runs.map((run, inputTokens) => [
    ...run.slice(0, -1),
    { ...RUN_FINISHED, usage: [{ inputTokens }] },
  ]);
  const { thread } = scripted(counted, {
    tools: [pick, { name: "look", description: "", execute: () => "A" }],
  });
  const tokens = (usage) => usage.map(({ inputTokens }) => inputTokens);
  expect(tokens((await thread.send("1")).usage)).toEqual([0, 1]);
  expect(tokens((await thread.addToolResult("c2", "B")).usage)).toEqual([2]);
  expect(tokens(thread.getSnapshot().turnUsage)).toEqual([0, 1, 2]);
  await thread.send("2");
  expect(tokens(thread.getSnapshot().turnUsage)).toEqual([3]);
});

test("customEvents hands on what fits its schema, and warns of what does not", async () => {
  const progress = vi.fn();
  const onEvent = customEvents({ progress: z.object({ done: z.number() }) }, { progress });
  const custom = (name: string, value: unknown) => ({ type: "CUSTOM", name, value });
  const run = wholeRun(
    custom("progress", { done: 1 }),
    custom("progress", { done: "all" }),
    custom("constructor", 1),
  );
  const { thread, warnings } = scripted([run], { onEvent });
  await thread.run();
  expect(progress.mock.calls.map(([value]) => value)).toEqual([{ done: 1 }]);
  expect(warnings()).toEqual(["listener-failed"]);
});

// A call runs once and has one result, however often the agent restates it.

import { expect, test } from "vitest";
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "../../../../tools/testkit/src/wire.js";
import { contents, held, rejection, scripted, until } from "../support.js";

const answer = wholeRun(...says("m9", "Noon."));
const asks = wholeRun(...calls("c1", "tide", '{"n":1}', "m1"));
function tide() {
  const tool = { name: "tide", description: "", executions: 0, execute };
  function execute() {
    tool.executions++;
    return "12";
  }
  return tool;
}
const result = (messageId: string, content: string) => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId: "c1",
  content,
});
const results = ({ messages }: any) => messages.filter(({ role }: any) => role === "tool");

function restates(args: string) {
  const toolCalls = [{ id: "c1", type: "function", function: { name: "tide", arguments: args } }];
  return { type: "MESSAGES_SNAPSHOT", messages: [{ id: "m1", role: "assistant", toolCalls }] };
}

test("a call does not run again after a save and a replay that lacks its result", async () => {
  const tool = tide();
  const { thread } = scripted([asks, [RUN_STARTED]], { tools: [tool] });
  await rejection(thread.send("When?"));
  const replay = wholeRun({ type: "MESSAGES_SNAPSHOT", messages: [] }, ...asks.slice(1, -1));
  const restored = scripted([replay, answer], { tools: [tool] }, JSON.stringify(thread));
  await restored.thread.connect();
  await restored.thread.continue();
  expect(results(restored.inputs[1])).toMatchObject([{ content: "12" }]);
  expect(tool.executions).toBe(1);
});

for (const [args, times] of [
  ['{"n": 1}', 1],
  ['{"n":2}', 2],
] as const) {
  test(`a call that is restated with the arguments ${args} has run ${times} times in all`, async () => {
    const tool = tide();
    const again = [
      RUN_STARTED,
      restates(args),
      { ...RUN_FINISHED, outcome: { type: "success", pendingToolCallIds: ["c1"] } },
    ];
    await scripted([asks, again, answer], { tools: [tool] }).thread.send("When?");
    expect(tool.executions).toBe(times);
  });
}

test("the agent's result takes the place of the one that a stop made", async () => {
  const { thread } = scripted([held(asks.slice(0, -1)), wholeRun(...asks.slice(1, -1), result("o1", "ok"))]);
  const arrived = until(thread, ({ messages }) => messages.length > 1);
  const turn = rejection(thread.send("When?"));
  await arrived;
  thread.stop();
  await turn;
  expect(results(thread)).toMatchObject([{ error: expect.any(String) }]);
  await thread.connect();
  expect(results(thread)).toEqual([
    { id: expect.any(String), role: "tool", toolCallId: "c1", content: "ok" },
  ]);
});

test("an echo of a tool's result is not a second result", async () => {
  const { thread } = scripted([asks, wholeRun(result("echo", "twelve"))], { tools: [tide()] });
  await thread.send("When?");
  expect(results(thread)).toMatchObject([{ content: "twelve" }]);
});

test("a later turn that reuses the ids of a call and its result leaves the earlier ones whole", async () => {
  const turn = (n: number) => wholeRun(...calls("c1", "tide", `{"n":${n}}`), result("o1", `result ${n}`));
  const { thread } = scripted([turn(1), turn(2)]);
  await thread.send("One");
  expect((await thread.send("Two")).stop).toBe("done");
  expect(contents(thread)).toEqual(["One", undefined, "result 1", "Two", undefined, "result 2"]);
  expect([thread.messages[1]!.id, thread.messages[4]!.id]).toEqual(["c1", "c1-2"]);
});

test("continue keeps the last turn's tools, and the next send does not", async () => {
  const interrupt = {
    ...RUN_FINISHED,
    outcome: { type: "interrupt", interrupts: [{ id: "i1", reason: "r" }] },
  };
  const { thread, inputs } = scripted([[RUN_STARTED, interrupt], asks, answer]);
  await thread.send("When?", { tools: [tide()] });
  expect((await thread.continue({ resume: [{ interruptId: "i1", status: "resolved" }] })).stop).toBe("done");
  await thread.send("Thanks");
  expect(inputs.map(({ tools }) => tools.length)).toEqual([1, 1, 1, 0]);
});

test("a replay that only restates a pending call leaves it pending", async () => {
  const { thread } = scripted([asks, wholeRun(restates('{"n": 1}'))]);
  await thread.run();
  await thread.connect();
  expect(thread.getSnapshot()).toMatchObject({
    pendingToolCallIds: ["c1"],
    messages: restates('{"n": 1}').messages,
  });
});

for (const args of ['{"n": 1}', '{"n":2}']) {
  test(`an answered call that its run starts again with ${args} is a new call`, async () => {
    const [start, ...rest] = calls("c1", "tide", args, "m1");
    const again = [start, ...says("m2", "Meanwhile"), ...rest];
    const { thread, warnings } = scripted([wholeRun(...asks.slice(1, -1), result("o1", "12"), ...again)]);
    await thread.run();
    expect([thread.messages.map(({ id }) => id), warnings()]).toEqual([["m1", "o1", "m1-c1-2", "m2"], []]);
  });
}

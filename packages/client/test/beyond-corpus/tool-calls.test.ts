// What `toolCallViews` shows of each call while it streams, waits, runs and ends.

import { expect, test } from "vitest";
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "../../../../tools/testkit/src/wire.js";
import { Thread, toolCallViews } from "../../src/index.js";
import { held, rejection, scripted, until } from "../support.js";

const result = (toolCallId, content, messageId = `result-${content}`) => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});
const viewsOf = (thread) => [...toolCallViews(thread).values()].flat();

/** Each different view that the thread's first call has had. */
function watch(thread) {
  const seen = new Set<any>();
  thread.subscribe(() => seen.add(viewsOf(thread)[0]));
  return () => [...seen].filter(Boolean);
}

test("a server's call streams, runs and is done", async () => {
  const [start, , end] = calls("c", "find");
  const deltas = ['{"city":"Os', 'lo","days":[1', "]}"].map((delta) => ({
    type: "TOOL_CALL_ARGS",
    toolCallId: "c",
    delta,
  }));
  const { thread } = scripted([wholeRun(start, ...deltas, end, result("c", "Rain"), ...says("m", "a", "b"))]);
  const seen = watch(thread);
  await thread.send("Hi");
  const whole = { city: "Oslo", days: [1] };
  expect(seen().map(({ status, args, result }) => [status, args, result?.content])).toEqual([
    ["streaming", undefined, undefined],
    ["streaming", { city: "Os" }, undefined],
    ["streaming", { city: "Oslo", days: [] }, undefined],
    ["streaming", whole, undefined],
    ["running", whole, undefined],
    ["done", whole, "Rain"],
  ]);
});

test("a call has its interrupt only while that can be answered", async () => {
  const interrupt = { id: "i", reason: "approval", toolCallId: "c" };
  const asks = { ...RUN_FINISHED, outcome: { type: "interrupt", interrupts: [interrupt] } };
  const { thread } = scripted([[RUN_STARTED, ...calls("c", "pay"), asks], wholeRun(result("c", "Paid"))]);
  await thread.send("Hi");
  expect(viewsOf(thread)).toMatchObject([{ id: "c", name: "pay", status: "interrupted", interrupt }]);
  const seen = watch(thread);
  await thread.continue({ resume: [{ interruptId: "i", status: "resolved" }] });
  expect(seen().map(({ status, interrupt }) => [status, interrupt])).toEqual([
    ["running", undefined],
    ["done", undefined],
  ]);
});

test("a tool at work is told from one that waits for the user, and a throw is a failure", async () => {
  let statuses;
  async function execute() {
    statuses = viewsOf(thread).map(({ status }) => status);
    throw new Error("No signal");
  }
  const tools = [
    { name: "locate", description: "", execute },
    { name: "pick", description: "" },
  ];
  const { thread } = scripted([wholeRun(...calls("a", "locate"), ...calls("b", "pick"))], { tools });
  await thread.send("Hi");
  expect(statuses).toEqual(["running", "pending"]);
  expect(viewsOf(thread)).toMatchObject([
    { status: "failed", result: { error: "No signal" } },
    { status: "pending", result: undefined },
  ]);
});

test("a call that is cut keeps what had arrived of its arguments", async () => {
  const { thread } = scripted([[RUN_STARTED, ...calls("c", "find", '{"city":"Os').slice(0, 2)]]);
  await rejection(thread.send("Hi"));
  expect(viewsOf(thread)).toMatchObject([{ status: "stopped", args: { city: "Os" } }]);
});

test("calls that share an id each have their own arguments, result and progress", async () => {
  const { thread } = scripted([
    wholeRun(...calls("call_0", "find", '{"n":1}'), result("call_0", "One")),
    held([RUN_STARTED, ...calls("call_0", "find", '{"n":2,').slice(0, 2)]),
  ]);
  await thread.send("Hi");
  const [first] = toolCallViews(thread).values();
  const streams = until(thread, (snapshot) => snapshot.streamingToolCallIds.length);
  const turn = rejection(thread.send("Again"));
  await streams;
  expect(viewsOf(thread)).toMatchObject([
    { status: "done", args: { n: 1 }, result: { content: "One" } },
    { status: "streaming", args: { n: 2 }, result: undefined },
  ]);
  expect([...toolCallViews(thread).values()][0]).toBe(first);
  thread.stop();
  await turn;
});

test("a long list that lags while it streams is up to date once its call has ended", async () => {
  const numbers = Array.from({ length: 3000 }, (_, index) => index);
  const [start, opening, end] = calls("c", "plot", `[${numbers.slice(0, -1)},`);
  const { thread } = scripted([wholeRun(start, opening, { ...opening, delta: "2999," }, end)]);
  const seen = watch(thread);
  await thread.run();
  expect(seen()[2].args).not.toEqual(numbers);
  expect(viewsOf(thread)[0].args).toEqual(numbers);
});

test("a malformed call is left out", async () => {
  const call = { id: "c", type: "function", function: { name: "find", arguments: "not JSON" } };
  const messages: any = [
    { id: "m", role: "assistant", toolCalls: [null, { id: "x" }, call] },
    { id: "r", role: "tool", toolCallId: "c", content: "Found" },
  ];
  expect(viewsOf(new Thread({ messages }))).toMatchObject([
    { id: "c", status: "done", args: undefined, result: { content: "Found" } },
  ]);
});

// What a snapshot says of a run, and which of its objects outlive a change.
import { expect, test } from "vitest";
import {
  answered,
  asked,
  call,
  calling,
  expectAdmitted,
  finished,
  history,
  patch,
  play,
  run,
  started,
  state,
  text,
  threadOn,
} from "./support.js";

const subagent = (subagentRunId: string, name: string) => ({ type: "SUBAGENT_STARTED", subagentRunId, name });

test("a late error with no usage leaves that of the run, and its message and code are the outcome", async () => {
  const usage = [{ provider: "acme", inputTokens: 5, outputTokens: 2 }];
  const reason = { message: "The model is overloaded", code: "billing" };
  const events = [started, { ...finished, usage }, { type: "RUN_ERROR", ...reason }];
  const played = await play(events);
  expectAdmitted(played, events);
  expect(played.after).toMatchObject({ status: "failed", usage });
  expect(played.after.outcome).toStrictEqual({ type: "error", ...reason });
});

test("while a second run streams, the outcome, usage and subagents of the first are gone", async () => {
  const { error, running } = await play([
    { ...started, runId: "r0" },
    subagent("s1", "scout"),
    { type: "SUBAGENT_FINISHED", subagentRunId: "s1" },
    { ...finished, runId: "r0", usage: [{ inputTokens: 3 }] },
    started,
  ]);
  expect(error).toMatchObject({ code: "truncated", rule: "RUN-10" });
  expect(running).toMatchObject({ usage: [], subagents: [] });
  expect(running?.outcome).toBeUndefined();
});

test("from the request on, the outcome of the run before is gone", async () => {
  const { play } = threadOn("sse");
  const reason = "Overloaded, try again in a minute";
  expect((await play(run())).after.outcome).toEqual({ type: "success" });
  const { error, running, after } = await play({ reads: [reason], status: 503, contentType: "text/plain" });
  expect(error).toMatchObject({ code: "http-status", rule: "SSE-5", status: 503 });
  expect(error?.message).toContain(reason);
  expect([running?.status, running?.outcome, after.status]).toEqual(["running", undefined, "failed"]);
});

test("a subscriber sees what is open, and once the stream breaks off nothing is", async () => {
  const thought = (messageId: string) => ({ type: "REASONING_MESSAGE_START", messageId, role: "reasoning" });
  const { error, running, after } = await play([
    started,
    subagent("s1", "scout"),
    subagent("s2", "editor"),
    { type: "SUBAGENT_ERROR", subagentRunId: "s2", message: "No sources" },
    { type: "STEP_STARTED", stepName: "plan", subagentRunId: "s1" },
    { type: "STEP_STARTED", stepName: "draft" },
    { type: "STEP_FINISHED", stepName: "draft" },
    ...text("m1"),
    ...call("c0"),
    thought("k0"),
    { type: "REASONING_MESSAGE_CONTENT", messageId: "k0", delta: "Hmm" },
    { type: "REASONING_MESSAGE_END", messageId: "k0" },
    ...text("m2", "Half").slice(0, 2),
    thought("k1"),
    call("c1")[0]!,
  ]);
  expect(error).toMatchObject({ code: "truncated", rule: "RUN-10" });
  expect(running).toMatchObject({ streamingMessageIds: ["m2", "k1"], streamingToolCallIds: ["c1"] });
  expect(running?.steps).toStrictEqual([{ stepName: "plan", subagentRunId: "s1" }]);
  expect(running?.subagents).toMatchObject([
    { subagentRunId: "s1", name: "scout", status: "running" },
    { subagentRunId: "s2", name: "editor", status: "error" },
  ]);
  expect(running?.messages[3]?.content).toBe("Half");
  expect(after).toMatchObject({
    status: "failed",
    streamingMessageIds: [],
    streamingToolCallIds: [],
    steps: [],
  });
  expect([after.outcome, after.subagents[0]?.status]).toEqual([undefined, "error"]);
});

test("each subagent is listed with the way in which it ended", async () => {
  const events = [
    started,
    subagent("s1", "scout"),
    subagent("s2", "editor"),
    subagent("s3", "critic"),
    { type: "SUBAGENT_FINISHED", subagentRunId: "s1" },
    { type: "SUBAGENT_ERROR", subagentRunId: "s2", message: "No sources" },
    { type: "SUBAGENT_FINISHED", subagentRunId: "s3", outcome: { type: "suspended" } },
    { ...finished, outcome: { type: "interrupt", interrupts: [{ id: "i1", reason: "approval" }] } },
  ];
  const played = await play(events);
  const { before, after } = played;
  expectAdmitted(played, events);
  expect(after.status).toBe("interrupted");
  expect(after.subagents).toMatchObject([
    { subagentRunId: "s1", name: "scout", status: "success" },
    { subagentRunId: "s2", name: "editor", status: "error" },
    { subagentRunId: "s3", name: "critic", status: "suspended" },
  ]);
  expect(after.steps).toBe(before.steps);
  expect(after.streamingMessageIds).toBe(before.streamingMessageIds);
});

const messages = [asked, calling, answered, { id: "m2", role: "assistant", content: "Done" } as const];

test("snapshots that only repeat the messages and the state leave the very same objects", async () => {
  const events = run(history(...messages), state({ cart: [1] }));
  const played = await play(events, { messages, state: { cart: [1] } });
  expectAdmitted(played, events);
  expect(played.after.messages).toEqual(messages);
  expect(played.after.messages).toBe(played.before.messages);
  expect(played.after.state).toBe(played.before.state);
});

test("other messages, the branches beside a patch and a value moved onto itself stay the same objects", async () => {
  const delta = patch(
    { op: "replace", path: "/count", value: 2 },
    { op: "move", path: "/cart/items/0", from: "/cart/items/0" },
  );
  const { before, after } = await play(run(...text("m3"), delta), {
    messages,
    state: { count: 1, cart: { items: ["fig"] } },
  });
  expect(after.messages).toHaveLength(5);
  for (const [index, message] of before.messages.entries()) expect(after.messages[index]).toBe(message);
  expect(after.state).toEqual({ count: 2, cart: { items: ["fig"] } });
  expect(after.state.cart).toBe(before.state.cart);
});

test("a state that repeats the held one with its keys in another order is a new object in that order", async () => {
  const { after } = await play(run(state({ b: 2, a: 1 })), { state: { a: 1, b: 2 } });
  expect(Object.keys(after.state)).toEqual(["b", "a"]);
});

test("the list of open messages stays the same object while their text grows", async () => {
  const { thread, play } = threadOn("sse");
  const lists = new Set<unknown>();
  thread.subscribe(() => {
    const { streamingMessageIds } = thread.getSnapshot();
    if (streamingMessageIds.length > 0) lists.add(streamingMessageIds);
  });
  const [start, content, end] = text("m1");
  await play(run(start!, content!, content!, end!));
  expect([...lists]).toEqual([["m1"]]);
});

test("a state's own key __proto__ is never taken for the held state's prototype", async () => {
  const { after } = await play(run(state(JSON.parse('{"__proto__":{}}'))), { state: {} });
  expect(Object.keys(after.state)).toEqual(["__proto__"]);
  expect(Object.values(after.state)[0]).not.toBe(Object.prototype);
});

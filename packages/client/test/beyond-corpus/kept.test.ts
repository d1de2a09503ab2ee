// What a stream that does not end properly must leave alone, and orders of events that once mixed calls up.
// The model-based test in ../model/ finds such sequences. Each kind is pinned here in plain form.

import { expect, test } from "vitest";
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "../../../../tools/testkit/src/wire.js";
import { answer, approval, reloaded } from "../refund.js";
import { contents, held, rejection, scripted, until } from "../support.js";

const asks = (toolCallId: string) => ({
  ...RUN_FINISHED,
  outcome: { type: "interrupt", interrupts: [{ id: "i1", reason: "approval", toolCallId }] },
});
const result = (messageId: string, toolCallId: string, content: string) => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});
const snapshotOf = (...messages: object[]) => ({ type: "MESSAGES_SNAPSHOT", messages });
const stateOf = (snapshot: object) => ({ type: "STATE_SNAPSHOT", snapshot });
const user = (id: string) => ({ id, role: "user" as const, content: id });
const caller = (id: string, text: string) => ({
  id,
  role: "assistant" as const,
  toolCalls: [{ id: "call_0", type: "function" as const, function: { name: "find", arguments: text } }],
});
const answered = (id: string, content: string) => ({
  id,
  role: "tool" as const,
  toolCallId: "call_0",
  content,
});
const outline = (thread) =>
  thread.messages.map((message) => message.toolCalls?.[0].function.arguments ?? message.content);

const first = [RUN_STARTED, ...calls("c1", "refund", '{"order":7}', "m1"), asks("c1")];
const halfRestated = [RUN_STARTED, ...calls("c1", "refund", '{"ord', "m2").slice(0, -1)];

test("a call that is cut while it is restated keeps its arguments", async () => {
  const { thread } = scripted([first, halfRestated]);
  await thread.send("Refund");
  expect((await rejection(thread.continue(approval))).code).toBe("truncated");
  expect(outline(thread)).toEqual(["Refund", '{"order":7}']);
});

test("a call that is cut while it is restated is saved with its arguments", async () => {
  const { thread } = scripted([first, held(halfRestated)]);
  await thread.send("Refund");
  let hasArguments = false;
  const isHalf = until(thread, () => hasArguments);
  const onEvent = ({ type }) => (hasArguments ||= type === "TOOL_CALL_ARGS");
  const turn = rejection(thread.continue({ ...approval, onEvent }));
  await isHalf;
  expect(outline(reloaded(thread, []).thread)).toEqual(["Refund", '{"order":7}']);
  thread.stop();
  await turn;
});

const messages = [user("u1"), caller("m1", "1"), answered("t1", "One."), user("u2")];

test("calls that share an id keep their results when a snapshot files the later one under another message", async () => {
  const stored = snapshotOf(...messages.slice(0, 3), caller("stored", "2"), answered("t2", "Two."));
  const run = wholeRun(...calls("call_0", "find", "2"), result("t2", "call_0", "Two."), stored);
  const { thread } = scripted([run], { messages: messages.slice(0, 3) });
  await thread.run();
  expect(outline(thread)).toEqual(["u1", "1", "One.", "2", "Two."]);
});

test("calls that share an id let a result that is sent again update its own message, after the later call has had its result", async () => {
  const first = [...calls("call_0", "find", "1", "m1"), result("t1", "call_0", "One.")];
  const second = [...calls("call_0", "find", "2", "m2"), result("t2", "call_0", "Two.")];
  const { thread } = scripted([wholeRun(...first, ...second, result("t1", "call_0", "Uno."))]);
  await thread.run();
  expect(outline(thread)).toEqual(["1", "Uno.", "2", "Two."]);
});

test("calls that share an id stay apart when a cut stream has dropped one and brought another", async () => {
  const later = [...calls("call_0", "find", "2", "m2"), result("t2", "call_0", "Two.")];
  const { thread } = scripted([[RUN_STARTED, snapshotOf(user("u2")), ...later]], { messages });
  await rejection(thread.run());
  expect(outline(thread)).toEqual(["u1", "1", "One.", "u2", "2", "Two."]);
});

test("calls that share an id keep an interrupt open when a cut replay repeats the client's error for the earlier one", async () => {
  const cancelled = { ...RUN_FINISHED, outcome: { type: "cancelled" } };
  const replay = (input) => [
    RUN_STARTED,
    ...calls("call_0", "find", "1", "m1"),
    result(input.messages[2].id, "call_0", input.messages[2].content),
  ];
  const answers: any[] = [
    [RUN_STARTED, ...calls("call_0", "find", "1", "m1"), cancelled],
    [RUN_STARTED, ...calls("call_0", "find", "2", "m2"), asks("call_0")],
  ];
  const { thread, inputs } = scripted(answers);
  await thread.send("One");
  await thread.send("Two");
  answers.push(replay(inputs[1]));
  await rejection(thread.connect());
  expect(thread.getSnapshot().interrupts).toHaveLength(1);
});

const paid = [...calls("c1", "refund", "{}", "m1"), result("t1", "c1", "Paid.")];

test("the application's change to the state comes back when the run whose snapshot wiped it out is cut, and outlives a retry", async () => {
  const failing = [RUN_STARTED, stateOf({ note: "theirs", step: 1 }), ...paid];
  const { thread, inputs } = scripted([failing, answer]);
  const onEvent = ({ type }) =>
    type === "RUN_STARTED" && inputs.length === 1 && thread.setState({ note: "mine" });
  await rejection(thread.send("Refund", { onEvent }));
  expect(thread.state).toEqual({ note: "mine", step: 1 });
  await thread.retry();
  expect(inputs[1].state).toEqual({ note: "mine", step: 1 });
});

for (const isReloaded of [false, true]) {
  test(`the application's change to the state outlives a replay that is cut after a result (reloaded: ${isReloaded})`, async () => {
    const answers = [[RUN_STARTED, stateOf({ step: 1 }), ...paid]];
    let { thread } = scripted(answers);
    thread.setState({ note: "mine" });
    if (isReloaded) ({ thread } = reloaded(thread, answers));
    await rejection(thread.connect());
    expect(thread.state).toEqual({ note: "mine", step: 1 });
  });
}

test("a cut replay keeps the state, if its only result is the client's own error after a snapshot", async () => {
  const answers: any[] = [wholeRun(...calls("c1", "find", "{}", "m1")), answer];
  const { thread } = scripted(answers);
  await thread.send("Find");
  await thread.continue();
  const [question, , placeholder] = thread.messages;
  const echo = result(placeholder!.id, "c1", placeholder!.content as string);
  answers.push([
    RUN_STARTED,
    stateOf({ step: 1 }),
    snapshotOf(question!),
    ...calls("c1", "find", "{}", "m1"),
    echo,
  ]);
  await rejection(thread.connect());
  expect(thread.state).toEqual({});
});

const tooLarge = () => new Response("Too large", { status: 413 });
const photo = "A large photo. ".repeat(10);

test("a refusal for size hands back the large message, not a later one, after an upload that was stopped", async () => {
  const { thread } = scripted([tooLarge]);
  const upload = rejection(thread.send(photo));
  thread.stop();
  await upload;
  expect((await rejection(thread.send("Hello"))).unsent?.content).toBe(photo);
  expect(contents(thread)).toEqual(["Hello"]);
});

test("a refusal for size hands back the large message, not a later one, after a result that ended its turn", async () => {
  const tools = [{ name: "shoot", description: "Takes a photo", endsTurn: true, execute: () => photo }];
  const { thread } = scripted([wholeRun(...calls("c1", "shoot", "{}", "m1")), tooLarge], { tools });
  await thread.send("Shoot");
  expect((await rejection(thread.send("Hello"))).unsent?.content).toBe(photo);
  expect(contents(thread)).toEqual(["Shoot", undefined, "The result was too large to send.", "Hello"]);
});

test("a replay keeps reasoning and activities in their places, though its snapshot leaves them out", async () => {
  const later = [
    ...says("m1", "First."),
    { type: "REASONING_MESSAGE_START", messageId: "r1", role: "reasoning" },
    { type: "REASONING_MESSAGE_END", messageId: "r1" },
    ...says("m2", "Second."),
    { type: "ACTIVITY_SNAPSHOT", messageId: "a1", activityType: "plan", content: {} },
  ];
  const { thread } = scripted([wholeRun(...later), wholeRun(snapshotOf(user("u1")), ...later)], {
    messages: [user("u1")],
  });
  await thread.run();
  await thread.connect();
  expect(thread.messages.map(({ id }) => id)).toEqual(["u1", "m1", "r1", "m2", "a1"]);
});

test("a retry that lacks an answer still goes back, so that the answer can be given", async () => {
  const first = [RUN_STARTED, ...calls("c1", "refund", "{}", "m1"), asks("c1")];
  const { thread: before } = scripted([first, [RUN_STARTED, ...says("m2", "Your ref").slice(0, -1)]]);
  await before.send("Refund");
  await rejection(before.continue(approval));
  const { thread } = reloaded(before, [answer]);
  expect((await rejection(thread.retry())).code).toBe("unanswered-interrupt");
  await thread.continue(approval);
  expect(contents(thread)).toEqual(["Refund", undefined, "Done."]);
});

for (const [kind, end] of [
  ["whole", undefined],
  ["cut", -2],
] as const) {
  test(`a ${kind} replay of a run that restated its call does not double the call that a tool has answered`, async () => {
    const run = wholeRun(...calls("c1", "close", "{}", "m1"), ...calls("c1", "close", "{}", "m2"));
    const tools = [{ name: "close", description: "Closes", endsTurn: true, execute: () => "Closed." }];
    const { thread } = scripted([run, run.slice(0, end)], { tools });
    await thread.send("Close");
    await (end ? rejection(thread.connect()) : thread.connect());
    expect(outline(thread)).toEqual(["Close", "{}", "Closed."]);
    expect(thread.getSnapshot().pendingToolCallIds).toEqual([]);
  });
}

test("a cut that has nothing to put back leaves the messages in their order", async () => {
  const started = calls("call_0", "find", "1", "m1").slice(0, 1);
  const { thread } = scripted([[RUN_STARTED, snapshotOf(answered("t1", "Early.")), ...started]]);
  await rejection(thread.run());
  expect(thread.messages.map(({ id }) => id)).toEqual(["t1", "m1"]);
});

test("a call that may be the agent's own is not said never to have run", async () => {
  const { thread, inputs } = scripted([[RUN_STARTED, ...calls("c1", "refund", "{}", "m1")], answer]);
  await rejection(thread.send("Refund"));
  await thread.send("Hello?");
  expect(inputs[1].messages[2].error).toMatch(/outcome is unknown/);
});

test("a durable retry follows a run that one instance has lost sight of, and starts no other", async () => {
  const lost = [RUN_STARTED, { type: "RUN_ERROR", message: "Redis is down", code: "store-unavailable" }];
  const { thread, inputs } = scripted([lost, answer], { durable: true });
  await thread.send("Refund", { runId: "first" });
  await thread.retry();
  expect(inputs.map(({ runId }) => runId)).toEqual(["first", "first"]);
});

test("a queued message is not added when one signal aborts it and the turn before it", async () => {
  const { thread } = scripted([held([RUN_STARTED])]);
  const leaving = new AbortController();
  const turns = ["First", "Second"].map((text) => rejection(thread.send(text, { signal: leaving.signal })));
  leaving.abort();
  expect((await Promise.all(turns)).map(({ code }) => code)).toEqual(["aborted", "aborted"]);
  expect(contents(thread)).toEqual(["First"]);
});

const failed = { ...answered("t1", "No."), error: "No." };
const withFailure = [user("u1"), caller("m1", "{}"), failed, { id: "m2", role: "assistant", content: "Hm." }];

/** A thread whose run was cut, and then its replay, just after that had told the failed result again. */
async function retold(content: string) {
  const turn = [...calls("call_0", "find", "{}", "m1"), result("t1", "call_0", content)];
  const replay = [RUN_STARTED, snapshotOf(user("u1")), ...turn];
  const { thread } = scripted([[RUN_STARTED], replay, answer], { messages: withFailure });
  await rejection(thread.run());
  await rejection(thread.connect());
  return thread;
}

test("a cut replay keeps the error of a result that it tells again", async () => {
  expect((await retold("No.")).messages).toEqual(withFailure);
});

test("a retry keeps the messages from before the failed run, though a replay has changed a result", async () => {
  const thread = await retold("Yes.");
  await thread.retry();
  expect(outline(thread)).toEqual(["u1", "{}", "Yes.", "Hm.", "Done."]);
});

const resumed = [...calls("call_0", "find", "1", "m2"), result("t1", "call_0", "One.")];
const settled = [user("u1"), caller("m1", "1"), answered("t1", "One.")];

test("a replay of a resumed run alone does not double the call that it restates under a new parent", async () => {
  const run = wholeRun(...says("m2", "Paying."), ...resumed);
  const { thread } = scripted([run, run], { messages: settled.slice(0, 2) });
  await thread.run();
  const live = thread.messages;
  expect(outline(thread)).toEqual(["u1", "1", "One.", "Paying."]);
  await thread.connect();
  expect(thread.messages).toEqual(live);
});

test("a replay that is cut before such a call's result leaves the call out", async () => {
  const { thread } = scripted([[RUN_STARTED, ...resumed.slice(0, -1)]], { messages: settled });
  await rejection(thread.connect());
  expect(thread.messages).toEqual(settled);
});

for (const [what, text, id, content] of [
  ["arguments", "2", "t1", "One."],
  ["a result id", "1", "t2", "One."],
  ["a result", "1", "t1", "Two."],
] as const) {
  test(`a replayed call under a new parent is a new one if it has ${what} of its own`, async () => {
    const replay = wholeRun(...calls("call_0", "find", text, "m2"), result(id, "call_0", content));
    const { thread } = scripted([replay], { messages: settled });
    await thread.connect();
    expect(outline(thread)).toEqual(["u1", "1", "One.", text, content]);
  });
}

test("a cut keeps an answered call that a snapshot removed, beside a new call that got its message's id", async () => {
  const messages = [user("u1"), caller("call_0", "1"), answered("t1", "One."), user("u2")];
  const run = [RUN_STARTED, snapshotOf(user("u2")), ...calls("call_0", "find", "2")];
  const { thread } = scripted([run], { messages });
  await rejection(thread.run());
  expect(thread.messages).toEqual([...messages, caller("call_0-2", "2")]);
});

for (const [what, text, kept] of [
  ["an answered call's arguments", "1", [answered("t1", "One.")]],
  ["arguments that were cut", '{"she', [answered("t2", "One.")]],
] as const) {
  test(`a cut after a snapshot that corrects ${what} leaves one call`, async () => {
    const run = [RUN_STARTED, snapshotOf(user("u2"), caller("call_0", "{}"), ...kept)];
    const messages = [user("u1"), user("u2"), caller("call_0", text), answered("t1", "One.")];
    const { thread } = scripted([run], { messages });
    await rejection(thread.run());
    expect(outline(thread)).toEqual(["u1", "u2", "{}", "One."]);
  });
}

for (const [ending, isSaved] of [
  ["is cut", false],
  ["is saved", true],
] as const) {
  test(`a tool does not execute again after a replay that ${ending} while it streams the call anew`, async () => {
    let executions = 0;
    const execute = () => new Promise(() => executions++);
    const tools = [{ name: "find", description: "Never answers", execute }];
    const call = calls("c1", "find", '{"shelf":1}', "m1");
    const { thread: first } = scripted([wholeRun(...call)], { tools, messages: [user("u1")] });
    const turn = rejection(first.continue());
    await until(first, ({ status }) => status === "executing");
    const saved = JSON.stringify(first);
    first.stop();
    await turn;

    const half = [RUN_STARTED, snapshotOf(user("u1")), call[0]];
    const { thread: second } = scripted([isSaved ? held(half) : half, answer], { tools }, saved);
    const isStreaming = until(second, ({ streamingToolCallIds }) => streamingToolCallIds.length > 0);
    const replay = rejection(second.connect());
    await (isSaved ? isStreaming : replay);
    const thread = isSaved ? scripted([answer], { tools }, JSON.stringify(second)).thread : second;
    const hasGoneOn = until(thread, ({ status }) => status === "running" || executions > 1);
    const next = thread.continue().catch(() => {});
    await hasGoneOn;
    expect(executions).toBe(1);
    await next;
    expect(outline(thread)).toEqual(["u1", '{"shelf":1}', "The call was stopped.", "Done."]);
    second.stop();
  });
}

// What a thread keeps of a run that went wrong, when it retries, goes on or connects.

import { expect, test } from "vitest";
import { calls, RUN_STARTED, says, wholeRun } from "../../../../tools/testkit/src/wire.js";
import { answer, approval, asksApproval, cutText, reloaded, result } from "../refund.js";
import { contents, held, rejection, scripted, until } from "../support.js";

const patch = (...delta: object[]) => ({ type: "STATE_DELTA", delta });

for (const isReloaded of [false, true]) {
  const retry = isReloaded ? "a retry after a reload" : "a retry";

  async function failThenRetry(
    before: any[],
    failing: any[],
    fail: (thread) => Promise<unknown>,
    options = {},
    retryOptions = {},
  ) {
    let scene = scripted([...before, failing, answer], options);
    await fail(scene.thread);
    if (isReloaded) scene = reloaded(scene.thread, [answer]);
    await scene.thread.retry(isReloaded ? retryOptions : {});
    return { ...scene, input: scene.inputs.at(-1) };
  }
  async function approve(thread) {
    await thread.send("Refund");
    await thread.continue(approval).catch(() => {});
  }

  for (const [ending, end] of [
    ["is cut", []],
    ["fails", [{ type: "RUN_ERROR", message: "Down" }]],
  ] as const) {
    test(`${retry} keeps the result and not the approval of a run that then ${ending}`, async () => {
      const failing = [RUN_STARTED, result("c1", "Paid."), ...cutText, ...end];
      const { thread, input } = await failThenRetry([asksApproval], failing, approve, {}, approval);
      expect(input.resume).toBeUndefined();
      expect(contents(thread)).toEqual(["Refund", undefined, "Paid.", "Done."]);
    });
  }

  test(`${retry} sends the approval again if no result came`, async () => {
    const { input } = await failThenRetry([asksApproval], [RUN_STARTED, ...cutText], approve, {}, approval);
    expect([input.resume, input.messages.length]).toEqual([approval.resume, 2]);
  });

  test(`${retry} keeps the changes to the state that directly follow an approved call's result`, async () => {
    const add = (key: string) => patch({ op: "add", path: `/${key}`, value: 1 });
    const failing = [RUN_STARTED, result("c1", "Paid."), add("paid"), add("mailed"), ...cutText, add("late")];
    const { input } = await failThenRetry([asksApproval], failing, approve, { state: {} }, approval);
    expect(input.state).toEqual({ paid: 1, mailed: 1 });
  });

  test(`${retry} goes back to the state at the last result, with the application's changes on top`, async () => {
    const failing = [
      RUN_STARTED,
      patch({ op: "add", path: "/early", value: 1 }),
      ...calls("c1", "refund"),
      result("c1", "Paid."),
      patch(
        { op: "add", path: "/late", value: 1 },
        { op: "remove", path: "/agents" },
        { op: "add", path: "/list/-", value: 2 },
      ),
    ];
    async function fail(thread) {
      await rejection(thread.send("Refund"));
      const { mine, ...copy } = structuredClone(thread.state);
      thread.setState({ ...copy, added: 1 });
    }
    const { input } = await failThenRetry([], failing, fail, { state: { agents: 1, mine: 1, list: [1] } });
    expect(input.state).toEqual({ agents: 1, list: [1], early: 1, added: 1 });
  });
}

test("cut arguments and empty messages are mended in the request alone", async () => {
  const cut = [RUN_STARTED, ...says("m1"), ...calls("c1", "tide", '{"po', "m2").slice(0, -1)];
  const { thread, inputs, diagnostics } = scripted([cut, answer]);
  await rejection(thread.send("When?"));
  await thread.send("Well?");
  expect(inputs[1].messages.slice(1, -1)).toMatchObject([
    { id: "m2", toolCalls: [{ function: { arguments: "{}" } }] },
    { toolCallId: "c1", error: expect.any(String) },
  ]);
  expect(thread.messages.slice(1, 3)).toMatchObject([
    { id: "m1" },
    { toolCalls: [{ function: { arguments: '{"po' } }] },
  ]);
  expect(diagnostics.filter(({ code }) => code === "request-mended")).toHaveLength(2);
});

const firstRun = [RUN_STARTED, ...says("m1", "One ", "moment."), ...asksApproval.slice(1)];

test("a connect that is cut after any event leaves all that the thread held", async () => {
  const replay = [
    ...wholeRun({ type: "STATE_SNAPSHOT", snapshot: {} }, { type: "MESSAGES_SNAPSHOT", messages: [] }),
    ...firstRun,
  ];
  for (let length = 1; length < replay.length; length++) {
    const body = [...replay.slice(0, length), "not an event"];
    const { thread } = scripted([firstRun, body], { state: { a: 1 } });
    await thread.send("Refund");
    const { messages, state, interrupts, pendingToolCallIds } = thread.getSnapshot();
    await rejection(thread.connect());
    expect(thread.getSnapshot()).toMatchObject({ messages, state, interrupts, pendingToolCallIds });
  }
});

for (const isCutFirst of [false, true]) {
  test(`a connect takes back a stop's result for a call that the agent asks about (cut first: ${isCutFirst})`, async () => {
    const whole = calls("c1", "refund", '{"order":7}', "m1");
    const half = [RUN_STARTED, ...calls("c1", "refund", '{"or', "m1").slice(0, -1)];
    const cut = [RUN_STARTED, { type: "MESSAGES_SNAPSHOT", messages: [] }, ...whole];
    const replay = [RUN_STARTED, ...whole, asksApproval.at(-1)];
    const { thread, inputs } = scripted([held(half), ...(isCutFirst ? [cut] : []), replay, answer]);
    until(thread, ({ messages }) => messages.length > 1).then(thread.stop);
    await rejection(thread.send("Refund"));
    if (isCutFirst) await rejection(thread.connect());
    expect(thread.messages.at(-1)?.role).toBe("tool");
    await thread.connect();
    await thread.continue(approval);
    expect(inputs.at(-1).messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
  });
}

test("a connect with nothing to replay changes nothing, not even what a retry goes back to", async () => {
  const { thread } = scripted([[RUN_STARTED, ...cutText], [], answer]);
  await rejection(thread.send("Refund"));
  const before = thread.getSnapshot();
  expect((await thread.connect()).outcome).toEqual({ type: "success" });
  expect(thread.getSnapshot()).toEqual(before);
  await thread.retry();
  expect(contents(thread)).toEqual(["Refund", "Done."]);
});

test("a connect doubles no result that the client gave before a reload, however often it is made", async () => {
  const asks = wholeRun(...calls("call_0", "tide"));
  const first = scripted([asks, asks, answer], {
    tools: [{ name: "tide", description: "", execute: () => "12" }],
  });
  await first.thread.send("When?");
  const replay = [1, 2].flatMap((n) => [...asks, ...wholeRun(result("call_0", "12", `theirs ${n}`))]);
  const { thread } = reloaded(first.thread, [[...replay, ...answer]]);
  await thread.connect();
  await thread.connect();
  expect(thread.messages).toEqual(first.thread.messages);
});

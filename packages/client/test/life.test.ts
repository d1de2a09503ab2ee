// A thread across runs: what a retry keeps, the ways on, replays and reloads.
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "@runwire/testkit/wire";
import { describe, expect, test, vi } from "vitest";
import { contents, held, rejection, scripted, until } from "./support.js";

const answer = wholeRun(...says("m9", "Done."));
const result = (toolCallId: string, content: string, messageId = `result of ${toolCallId}`) => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});
const interrupted = (...interrupts: object[]) => ({
  ...RUN_FINISHED,
  outcome: { type: "interrupt", interrupts },
});
const asksApproval = [
  RUN_STARTED,
  ...calls("c1", "refund", "{}", "m1"),
  interrupted({ id: "i1", reason: "r", toolCallId: "c1" }),
];
const approval = { resume: [{ interruptId: "i1", status: "resolved" }] } as const;
const patch = (...delta: object[]) => ({ type: "STATE_DELTA", delta });
const cutText = says("m2", "Your ref").slice(0, -1);
const reloaded = (thread: unknown, answers: any[], options = {}) =>
  scripted(answers, options, JSON.stringify(thread));

describe.each([false, true])("retry (after a reload: %s)", (isReloaded) => {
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

  test.each([
    ["is cut", []],
    ["fails", [{ type: "RUN_ERROR", message: "Down" }]],
  ])("keeps the result and not the approval of a run that then %s", async (_, end) => {
    const failing = [RUN_STARTED, result("c1", "Paid."), ...cutText, ...end];
    const { thread, input } = await failThenRetry([asksApproval], failing, approve, {}, approval);
    expect(input.resume).toBeUndefined();
    expect(contents(thread)).toEqual(["Refund", undefined, "Paid.", "Done."]);
  });

  test("sends the approval again if no result came", async () => {
    const { input } = await failThenRetry([asksApproval], [RUN_STARTED, ...cutText], approve, {}, approval);
    expect([input.resume, input.messages.length]).toEqual([approval.resume, 2]);
  });

  test("goes back to the state at the last result, with the application's changes on top", async () => {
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
});

describe("there is a way on", () => {
  test.each<[string, (thread) => void]>([
    ["removing the call", (thread) => thread.setMessages((messages) => messages.slice(0, 1))],
    ["clearing the thread", (thread) => thread.setMessages([])],
    ["dismissInterrupts", (thread) => thread.dismissInterrupts()],
  ])("from an interrupt by %s", async (_, leave) => {
    const { thread } = scripted([asksApproval, answer]);
    await thread.send("Refund");
    expect((await rejection(thread.send("Hello"))).code).toBe("unanswered-interrupt");
    leave(thread);
    expect(thread.getSnapshot().status).toBe("idle");
    expect((await thread.send("Hello")).stop).toBe("done");
  });

  test("from a message that was refused for its size", async () => {
    const { thread } = scripted([new Response("Too large", { status: 413 }), answer]);
    expect((await rejection(thread.send("A photo"))).unsent?.content).toBe("A photo");
    expect(reloaded(thread, []).thread.getSnapshot().error?.unsent?.content).toBe("A photo");
    await thread.send("Words");
    expect(contents(thread)).toEqual(["Words", "Done."]);
  });

  test("from a tool's result that was refused for its size", async () => {
    const tools = [{ name: "read", description: "", execute: vi.fn(() => "A book") }];
    const { thread, inputs } = scripted(
      [wholeRun(...calls("c1", "read")), new Response("", { status: 413 }), answer],
      { tools },
    );
    expect((await rejection(thread.send("Read"))).unsent?.content).toBe("A book");
    await thread.continue();
    expect(inputs[2].messages.at(-1).error).toMatch("too large");
    expect(tools[0]!.execute).toHaveBeenCalledOnce();
  });

  test.each([
    ["2030-01-01T11:59:00", true],
    ["2030-01-01T12:01:00", false],
    ["2030-01-01T13:01:00+02:00", true],
    ["1", false],
    ["1 January 2001", false],
    ["2001-02-30T00:00:00Z", false],
  ])("at noon UTC in Tokyo, has %s expired: %s", async (expiresAt, isExpired) => {
    vi.stubEnv("TZ", "Asia/Tokyo");
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2030, 0, 1, 12));
    const { thread } = scripted([[RUN_STARTED, interrupted({ id: "i1", reason: "r", expiresAt })], answer]);
    await thread.send("Refund");
    const ended = await thread.continue(approval).then(
      ({ stop }) => stop,
      ({ code }) => code,
    );
    now.mockRestore();
    vi.unstubAllEnvs();
    expect(ended).toBe(isExpired ? "expired-interrupt" : "done");
  });
});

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

describe("connect", () => {
  const firstRun = [RUN_STARTED, ...says("m1", "One ", "moment."), ...asksApproval.slice(1)];

  test("that is cut after any event leaves all that the thread held", async () => {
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

  test.each([false, true])(
    "takes back a stop's result for a call that the agent asks about (cut first: %s)",
    async (isCutFirst) => {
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
    },
  );

  test("with nothing to replay changes nothing, not even what a retry goes back to", async () => {
    const { thread } = scripted([[RUN_STARTED, ...cutText], [], answer]);
    await rejection(thread.send("Refund"));
    const before = thread.getSnapshot();
    expect((await thread.connect()).outcome).toEqual({ type: "success" });
    expect(thread.getSnapshot()).toEqual(before);
    await thread.retry();
    expect(contents(thread)).toEqual(["Refund", "Done."]);
  });

  test("doubles no result that the client gave before a reload, however often it is made", async () => {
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
});

test.each<[string, any, string]>([
  ["failed", [RUN_STARTED, ...cutText, { type: "RUN_ERROR", message: "Down" }], "failed"],
  ["was rejected", [RUN_STARTED, ...cutText, RUN_STARTED], "failed"],
  ["was stopped", held([RUN_STARTED, ...cutText]), "idle"],
])("a reload shows that the last run %s", async (_, run, status) => {
  const first = scripted([run]).thread;
  if (status === "idle") until(first, ({ messages }) => messages.length > 1).then(first.stop);
  await first.send("Refund", { runId: "mine" }).catch(() => {});
  const { outcome, error } = first.getSnapshot();
  const { thread } = reloaded(first, [answer]);
  const snapshot = thread.getSnapshot();
  expect(outcome ?? error).toBeDefined();
  expect([snapshot.status, snapshot.runId, snapshot.outcome, snapshot.error?.code]).toEqual([
    status,
    "mine",
    outcome,
    error?.code,
  ]);
  await thread.retry();
  expect(contents(thread)).toEqual(["Refund", "Done."]);
});

test("a save of the first release, made after an approval's result, does not approve again", async () => {
  const toolCalls = [{ id: "c1", type: "function", function: { name: "refund", arguments: "{}" } }];
  const start = {
    messages: [{ id: "m1", role: "assistant", toolCalls }],
    state: {},
    interrupts: [{ id: "i1", reason: "r", toolCallId: "c1" }],
  };
  const messages = [...start.messages, { id: "o1", role: "tool", toolCallId: "c1", content: "Paid." }];
  const saved = { format: "runwire-thread", version: 1, id: "t1", ...start, messages, retry: start };
  const { thread, inputs } = reloaded({ ...saved, pendingToolCallIds: [], answers: [], disconnected: true }, [
    answer,
  ]);
  await thread.retry(approval);
  expect([inputs[0].resume, inputs[0].messages]).toEqual([undefined, messages]);
});

test("continue keeps the turn's options", async () => {
  const { thread, inputs } = scripted([asksApproval, answer]);
  const options = { context: [{ description: "page", value: "home" }], forwardedProps: { a: 1 } };
  const onEvent = vi.fn();
  await thread.send("Refund", { ...options, onEvent });
  onEvent.mockClear();
  const { runId } = await thread.continue(approval);
  expect(inputs[1]).toMatchObject({ ...options, runId });
  expect(onEvent).toHaveBeenCalledTimes(answer.length);
});

test.each<[string, unknown[]]>([
  ["answered-by-agent", [...calls("c1", "tide"), result("c1", "Later")]],
  [
    "role-mismatch",
    [
      { type: "REASONING_MESSAGE_START", messageId: "m1", role: "reasoning" },
      { type: "REASONING_MESSAGE_END", messageId: "m1" },
      ...says("m1", "Noon."),
    ],
  ],
  ["call-restated", [...calls("c1", "other", "{}", "m1"), ...calls("c1", "other", "{}", "m2")]],
  ["call-restated", [...calls("c1", "other", "{}", "m1"), ...calls("c1", "other", "{}", "m1")]],
])("the warning %s (%#)", async (code, events) => {
  const { thread, warnings } = scripted([wholeRun(...events)], {
    tools: [{ name: "tide", description: "" }],
  });
  await thread.run();
  expect(warnings()).toEqual([code]);
});

test("a save holds nothing of calls that have left the history", async () => {
  const tools = [{ name: "tide", description: "", execute: () => "a secret" }];
  const { thread } = scripted([wholeRun(...calls("c1", "tide")), answer], { tools });
  await thread.send("When?");
  expect(JSON.stringify(thread)).toContain('"c1"');
  thread.setMessages((messages) => messages.slice(-1));
  expect(JSON.stringify(thread)).not.toMatch(/"c1"|secret/);
});

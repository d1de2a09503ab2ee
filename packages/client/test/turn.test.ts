import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "@runwire/testkit/wire";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { contents, held, rejection, scripted, until } from "./support.js";

const answer = wholeRun(...says("m9", "Noon."));
const asksTide = wholeRun(...calls("c1", "tide", '{"port":"north"}', "m1"));
const tide = (execute: (...args: any[]) => unknown = () => ({ high: 12 })) => ({
  name: "tide",
  description: "High tide",
  parameters: z.object({ port: z.string(), days: z.number().default(1) }),
  execute: vi.fn(execute),
});
const results = (input: any) => input.messages.filter((message: any) => message.role === "tool");
const interrupted = (...interrupts: object[]) => ({
  ...RUN_FINISHED,
  outcome: { type: "interrupt", interrupts },
});

describe("send", () => {
  test("advertises a tool, runs it on validated arguments, and sends its result", async () => {
    const tool = tide();
    const { thread, inputs } = scripted([asksTide, answer]);
    expect(await thread.send("When?", { tools: [tool], runId: "first" })).toMatchObject({
      outcome: { type: "success" },
      stop: "done",
    });
    expect(inputs[0].tools).toEqual([
      { name: "tide", description: "High tide", parameters: expect.objectContaining({ required: ["port"] }) },
    ]);
    expect(tool.execute.mock.calls).toEqual([
      [
        { port: "north", days: 1 },
        { signal: expect.any(AbortSignal), toolCallId: "c1" },
      ],
    ]);
    expect(inputs.map(({ runId }) => runId === "first")).toEqual([true, false]);
    expect(contents(thread)).toEqual(["When?", undefined, '{"high":12}', "Noon."]);
  });

  test.each([
    ["z.fromJSONSchema", z.fromJSONSchema({ type: "object", properties: { port: { type: "number" } } })],
    ["zod/mini", mini.toJSONSchema(mini.object({ port: mini.number() }))],
  ])("validates with a schema from %s", async (_name, parameters) => {
    const { thread, inputs } = scripted([asksTide, answer]);
    await thread.send("When?", { tools: [{ ...tide(), parameters }] });
    expect(inputs[0].tools[0].parameters.properties).toEqual({ port: { type: "number" } });
    expect(results(inputs[1])[0].error).toContain("Invalid arguments: port");
  });

  test("refuses to run a tool whose arguments it could not validate", async () => {
    const { thread } = scripted([answer]);
    const error = await rejection(
      thread.send("When?", { tools: [{ ...tide(), parameters: { type: "object" } }] }),
    );
    expect([error.code, thread.messages]).toEqual(["invalid-option", []]);
  });

  test("answers bad JSON, bad arguments, a throw and an unknown tool with errors, in call order", async () => {
    const tool = tide(() => Promise.reject(new Error("The user said no.")));
    const asks = [
      calls("c1", "tide", '{"port":"a"}', "m"),
      calls("c2", "tide", "{", "m"),
      calls("c3", "tide", "{}", "m"),
      calls("c4", "rm", "{}", "m"),
    ];
    const { thread, inputs } = scripted([wholeRun(...asks.flat()), answer]);
    await thread.send("When?", { tools: [tool] });
    expect(tool.execute).toHaveBeenCalledOnce();
    expect(results(inputs[1]).map(({ toolCallId, error }: any) => `${toolCallId} ${error}`)).toEqual(
      [
        /^c1 The user said no/,
        /^c2 Invalid arguments/,
        /^c3 Invalid arguments: port/,
        /^c4 .*did not run/,
      ].map((text) => expect.stringMatching(text)),
    );
  });

  test.each([
    ["text", "text"],
    [undefined, ""],
    [[], "[]"],
    [[{ type: "text", text: "a" }], [{ type: "text", text: "a" }]],
    [[{ type: "row" }], '[{"type":"row"}]'],
  ])("sends the result %j as %j", async (returned, content) => {
    const { thread, inputs } = scripted([asksTide, answer], { tools: [tide(() => returned)] });
    await thread.send("When?");
    expect(results(inputs[1])).toEqual([{ id: expect.any(String), role: "tool", toolCallId: "c1", content }]);
  });

  test("stops at the limit on rounds with every call answered", async () => {
    const { thread, inputs } = scripted([wholeRun(...calls("c1", "tide", '{"port":"a"}'))], {
      limits: { rounds: 3 },
    });
    const tool = tide();
    expect((await thread.send("When?", { tools: [tool] })).stop).toBe("max-rounds");
    expect([inputs.length, tool.execute.mock.calls.length, results(thread).length]).toEqual([3, 3, 3]);
  });

  test("leaves a call to the application if its tool has no execute", async () => {
    const { thread, inputs } = scripted([asksTide, answer], { tools: [{ name: "tide", description: "" }] });
    expect((await thread.send("When?")).stop).toBe("awaiting-result");
    expect(thread.getSnapshot().pendingToolCallIds).toEqual(["c1"]);
    thread.setMessages((held) => [...held, { id: "o1", role: "tool", toolCallId: "c1", content: "12" }]);
    expect(thread.getSnapshot().pendingToolCallIds).toEqual([]);
    await thread.continue();
    expect(results(inputs[1]).map(({ content }: any) => content)).toEqual(["12"]);
  });

  test("does not run a call left from before, and answers it ahead of the new message", async () => {
    const tool = tide();
    const { thread, inputs } = scripted([asksTide, answer], { tools: [tool] });
    await thread.run();
    await thread.send("Never mind");
    expect(tool.execute).not.toHaveBeenCalled();
    expect(inputs[1].messages).toMatchObject([
      { id: "m1" },
      { toolCallId: "c1", error: expect.any(String) },
      { role: "user" },
    ]);
  });

  test("keeps malformed content out of the history", async () => {
    const { thread } = scripted([answer]);
    expect((await rejection(thread.send([{ type: "text" }] as any))).code).toBe("invalid-input");
    expect(thread.messages).toEqual([]);
  });

  test("waits its turn", async () => {
    const { thread } = scripted([asksTide, answer, wholeRun(...says("m10", "Bye."))], {
      tools: [tide(() => "12")],
    });
    await Promise.all([thread.send("One"), thread.send("Two")]);
    expect(contents(thread)).toEqual(["One", undefined, "12", "Noon.", "Two", "Bye."]);
  });

  test("a stop aborts the tool, keeps finished results, answers the rest and clears the queue", async () => {
    const signals: AbortSignal[] = [];
    const tool = tide(({ port }, { signal }) =>
      signals.push(signal) && port === "quick" ? "12" : new Promise(() => {}),
    );
    const asks = wholeRun(
      ...calls("c1", "tide", '{"port":"slow"}', "m"),
      ...calls("c2", "tide", '{"port":"quick"}', "m"),
    );
    const { thread, inputs } = scripted([asks], { tools: [tool] });
    const executing = until(thread, ({ status }) => status === "executing");
    const turns = Promise.all([rejection(thread.send("One")), rejection(thread.send("Two"))]);
    await executing;
    await new Promise(setImmediate);
    thread.stop();
    expect(results(thread)).toMatchObject([
      { toolCallId: "c1", error: expect.stringContaining("stopped") },
      { content: "12" },
    ]);
    expect((await turns).map(({ code }) => code)).toEqual(["aborted", "aborted"]);
    expect([signals[0]!.aborted, inputs.length, contents(thread).includes("Two")]).toEqual([true, 1, false]);
  });

  test("a stop inside a call's arguments answers it and runs nothing", async () => {
    const tool = tide();
    const { thread } = scripted([held(asksTide.slice(0, 3))], { tools: [tool] });
    const streaming = until(thread, ({ streamingToolCallIds }) => streamingToolCallIds.length > 0);
    const turn = rejection(thread.send("When?"));
    await streaming;
    thread.stop();
    await turn;
    expect([results(thread).length, tool.execute.mock.calls.length]).toEqual([1, 0]);
  });
});

describe("a tool runs at most once per call", () => {
  test("when the retried run streams the call again", async () => {
    const tool = tide();
    const { thread, inputs } = scripted([asksTide, [RUN_STARTED], asksTide], { tools: [tool] });
    expect((await rejection(thread.send("When?"))).code).toBe("truncated");
    expect((await thread.retry()).stop).toBe("done");
    expect([inputs.length, tool.execute.mock.calls.length]).toEqual([3, 1]);
  });

  test("when a snapshot takes its result away and the agent asks again", async () => {
    const tool = tide(() => "12");
    const call = { id: "c1", type: "function", function: { name: "tide", arguments: '{"port":"north"}' } };
    const forgets = [
      RUN_STARTED,
      { type: "MESSAGES_SNAPSHOT", messages: [{ id: "m1", role: "assistant", toolCalls: [call] }] },
      { ...RUN_FINISHED, outcome: { type: "success", pendingToolCallIds: ["c1"] } },
    ];
    const { thread, inputs } = scripted([asksTide, forgets, answer], { tools: [tool] });
    await thread.send("When?");
    expect([results(inputs[2])[0].content, tool.execute.mock.calls.length]).toEqual(["12", 1]);
  });
});

describe("interrupts", () => {
  const asksApproval = [
    RUN_STARTED,
    ...calls("c0", "delete", "{}", "m1"),
    interrupted({ id: "i1", reason: "approval", toolCallId: "c0" }),
  ];
  const resume = [{ interruptId: "i1", status: "resolved", payload: true }] as const;

  test("are in the snapshot, and answering them resumes the turn", async () => {
    const result = { type: "TOOL_CALL_RESULT", messageId: "o0", toolCallId: "c0", content: "deleted" };
    const { thread, inputs } = scripted([asksApproval, wholeRun(result, ...asksTide.slice(1, -1)), answer], {
      tools: [tide()],
    });
    expect((await thread.send("Delete it")).stop).toBe("interrupt");
    expect(thread.getSnapshot()).toMatchObject({ status: "interrupted", interrupts: [{ id: "i1" }] });
    expect((await thread.continue({ resume })).stop).toBe("done");
    expect(inputs.map((input) => [input.resume, results(input).length])).toEqual([
      [undefined, 0],
      [resume, 0],
      [undefined, 2],
    ]);
    expect(thread.getSnapshot()).toMatchObject({ status: "idle", interrupts: [] });
  });

  test("a missing or expired answer fails before anything is sent or added", async () => {
    const { thread, inputs } = scripted([
      [RUN_STARTED, interrupted({ id: "i1", reason: "r", expiresAt: "2001-01-01" })],
      answer,
    ]);
    await thread.run();
    expect((await rejection(thread.send("Hello?"))).code).toBe("unanswered-interrupt");
    expect((await rejection(thread.continue({ resume }))).code).toBe("expired-interrupt");
    expect([inputs.length, thread.messages, thread.getSnapshot().status]).toEqual([1, [], "interrupted"]);
    await thread.continue({ resume: [{ interruptId: "i1", status: "cancelled" }] });
    expect(inputs).toHaveLength(2);
  });

  test("a frontend call beside an interrupt runs once it is answered, and one that it asks about never does", async () => {
    const tool = tide();
    const asks = [
      RUN_STARTED,
      ...calls("c0", "tide", '{"port":"a"}', "m1"),
      ...asksTide.slice(1, -1),
      asksApproval.at(-1),
    ];
    const { thread, inputs } = scripted([asks, answer], { tools: [tool] });
    await thread.send("When?");
    expect(tool.execute).not.toHaveBeenCalled();
    await thread.continue({ resume: [{ interruptId: "i1", status: "cancelled" }] });
    expect(tool.execute.mock.calls.map(([, { toolCallId }]) => toolCallId)).toEqual(["c1"]);
    expect(results(inputs[1]).map(({ toolCallId, error }: any) => [toolCallId, !!error])).toEqual([
      ["c1", false],
      ["c0", true],
    ]);
  });
});

describe("retry", () => {
  const append = { type: "STATE_DELTA", delta: [{ op: "add", path: "/-", value: 1 }] };

  test.each([
    ["truncation", [RUN_STARTED, append, ...says("m9", "No").slice(0, 2)]],
    ["a 401", () => new Response("expired", { status: 401 })],
    ["a network failure", () => Promise.reject(new TypeError("fetch failed"))],
  ])("after %s sends the same input under a new runId, and doubles nothing", async (_cause, failure) => {
    const { thread, inputs } = scripted([failure, wholeRun(append, ...says("m9", "Noon."))], { state: [] });
    await rejection(thread.send("When?", { runId: "r1", forwardedProps: { a: 1 } }));
    expect([inputs.length, thread.getSnapshot().status]).toEqual([1, "failed"]);
    await thread.retry();
    expect(inputs[1]).toEqual({ ...inputs[0], runId: expect.not.stringMatching(/^r1$/) });
    expect([contents(thread), thread.state]).toEqual([["When?", "Noon."], [1]]);
    expect((await rejection(thread.retry())).code).toBe("nothing-to-retry");
  });

  test("keeps what the application has set in the state since, and not what the agent patched", async () => {
    const patch = { type: "STATE_DELTA", delta: [{ op: "add", path: "/list/-", value: 1 }] };
    const { thread } = scripted([[RUN_STARTED, patch], wholeRun(patch)], { state: { list: [] } });
    await rejection(thread.run());
    thread.setState((state: any) => ({ ...state, mine: true }));
    await thread.retry();
    expect(thread.state).toEqual({ list: [1], mine: true });
  });
});

test("connect replaces what is replayed, asks for no answers and runs no tool", async () => {
  const tool = tide();
  const first = [...says("m1", "Checking", "."), ...calls("c1", "tide", '{"port":"a"}')];
  const second = [...calls("c1", "tide", '{"port":"b"}'), ...says("m2", "Sure?"), ...says("m2", " Really?")];
  const ending = interrupted({ id: "i1", reason: "approval" });
  const replay = [...wholeRun(...first), RUN_STARTED, ...second, ending];
  const { thread } = scripted([wholeRun(...first), [RUN_STARTED, ...second, ending], replay], {
    tools: [tool],
  });
  await thread.send("When?");
  const before = thread.messages;
  expect((await thread.connect()).outcome.type).toBe("interrupt");
  expect(thread.messages).not.toBe(before);
  expect(thread.messages).toEqual(before);
  expect(tool.execute).toHaveBeenCalledOnce();
});

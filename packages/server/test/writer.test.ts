import { WriterError } from "@runwire/server";
import { describe, expect, test } from "vitest";
import { play, success } from "./support.js";

const call = (id) => ({ id, type: "function", function: { name: "f", arguments: "{}" } });
const thread = {
  state: { n: 1 },
  tools: [{ name: "front", description: "" }],
  messages: [
    { id: "u", role: "user", content: "Hi" },
    { id: "a", role: "assistant", toolCalls: [call("old"), call("waiting")] },
    { id: "res", role: "tool", toolCallId: "old", content: "" },
  ],
};
const openText = { type: "TEXT_MESSAGE_START", messageId: "m" };
const endText = { type: "TEXT_MESSAGE_END", messageId: "m" };
const openCall = { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: "f" };
const endCall = { type: "TOOL_CALL_END", toolCallId: "c" };
const activity = { type: "ACTIVITY_SNAPSHOT", messageId: "act", activityType: "x", content: {} };
const patchActivity = (...patch) => ({ type: "ACTIVITY_DELTA", messageId: "act", activityType: "x", patch });
const result = (toolCallId, messageId = "new") => ({
  type: "TOOL_CALL_RESULT",
  toolCallId,
  messageId,
  content: "",
});
const snapshot = (...messages) => ({ type: "MESSAGES_SNAPSHOT", messages });
const encrypted = {
  type: "REASONING_ENCRYPTED_VALUE",
  subtype: "message",
  entityId: "u",
  encryptedValue: "e",
};
const subagent = { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "n" };
const custom = (value) => ({ type: "CUSTOM", name: "acme.x", value });
const cycle: any = {};
cycle.self = cycle;

async function* broken() {
  yield "half";
  throw new Error("the model went away");
}

test("the methods spell out their events", async () => {
  async function* words() {
    yield* ["Hel", "", "lo"];
  }
  const { events } = await play(async ({ text, reasoning, toolCall, toolResult }) => {
    await reasoning("Hm", { messageId: "r" });
    const parentMessageId = await text(words(), { messageId: "m", name: "Bot" });
    await toolResult(await toolCall("f", ["{", "}"], { toolCallId: "c", parentMessageId }), "1", {
      messageId: "x",
    });
    await toolCall("front", "", { toolCallId: "d" });
    return { type: "success", result: new Date(0), usage: [{ inputTokens: 1, outputTokens: undefined }] };
  }, thread);

  expect(events.slice(1)).toEqual([
    { type: "REASONING_START", messageId: "r" },
    { type: "REASONING_MESSAGE_START", messageId: "r", role: "reasoning" },
    { type: "REASONING_MESSAGE_CONTENT", messageId: "r", delta: "Hm" },
    { type: "REASONING_MESSAGE_END", messageId: "r" },
    { type: "REASONING_END", messageId: "r" },
    { ...openText, role: "assistant", name: "Bot" },
    { type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "Hel" },
    { type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "lo" },
    endText,
    { ...openCall, parentMessageId: "m" },
    { type: "TOOL_CALL_ARGS", toolCallId: "c", delta: "{" },
    { type: "TOOL_CALL_ARGS", toolCallId: "c", delta: "}" },
    endCall,
    { ...result("c", "x"), content: "1" },
    { type: "TOOL_CALL_START", toolCallId: "d", toolCallName: "front" },
    { type: "TOOL_CALL_END", toolCallId: "d" },
    {
      type: "RUN_FINISHED",
      threadId: "t",
      runId: "r",
      outcome: { type: "success", pendingToolCallIds: ["d"] },
      result: "1970-01-01T00:00:00.000Z",
      usage: [{ inputTokens: 1 }],
    },
  ]);
});

describe("the last event is refused at the call, and is not sent", () => {
  test.each<[string, string, any[]]>([
    ["content with no start", "TEXT-1", [{ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "x" }]],
    ["an unknown type", "PROC-2", [{ type: "THINKING_START" }]],
    ["an unknown field", "PROC-3", [{ ...openText, colour: "red" }]],
    ["a null", "PROC-6", [{ ...openText, name: null }]],
    ["no event", "PROC-10", [undefined]],
    ["a cycle", "PROC-10", [custom(cycle)]],
    ["a bigint", "PROC-10", [custom(1n)]],
    ["deep nesting", "PROC-14", [custom(JSON.parse("[".repeat(600) + "]".repeat(600)))]],
    ["a huge frame", "SSE-8", [custom("x".repeat(10 * 2 ** 20))]],
    ["a terminal event", "RUN-3", [{ type: "RUN_ERROR", message: "" }]],
    ["an id from the history", "PROC-13", [{ ...openText, messageId: "a" }]],
    ["a restated text", "PROC-13", [snapshot({ id: "m", role: "assistant", content: "x" }), openText]],
    ["a reopening in another role", "TEXT-5", [openText, endText, { ...openText, role: "user" }]],
    ["a reopened call", "TOOL-3", [openCall, endCall, openCall]],
    [
      "a waiting call's id for another tool",
      "TOOL-3",
      [{ ...openCall, toolCallId: "waiting", toolCallName: "g" }],
    ],
    ["a call whose id is a message's", "PROC-13", [{ ...openCall, toolCallId: "a" }]],
    ["a user's message as a parent", "TOOL-4", [{ ...openCall, parentMessageId: "u" }]],
    ["a result for no call", "TOOL-5", [result("c")]],
    ["a result for an open call", "TOOL-5", [openCall, result("c")]],
    ["a second result", "TOOL-5", [result("waiting"), result("waiting", "other")]],
    ["a result with a taken id", "PROC-13", [result("waiting", "u")]],
    [
      "a result for a frontend call",
      "TOOL-9",
      [{ ...openCall, toolCallName: "front" }, endCall, result("c")],
    ],
    [
      "a patch that does not apply",
      "STATE-4",
      [{ type: "STATE_DELTA", delta: [{ op: "remove", path: "/m" }] }],
    ],
    ["a delta to no activity", "ACT-5", [patchActivity()]],
    [
      "a delta to a removed activity",
      "ACT-5",
      [activity, snapshot({ id: "z", role: "activity", activityType: "x", content: {} }), patchActivity()],
    ],
    ["an activity made a number", "ACT-5", [activity, patchActivity({ op: "replace", path: "", value: 1 })]],
    [
      "another's activity",
      "ACT-3",
      [subagent, activity, { ...activity, replace: false, subagentRunId: "s" }],
    ],
    ["an activity over a message", "PROC-13", [{ ...activity, messageId: "u" }]],
    ["a value for no message", "REAS-4", [{ ...encrypted, entityId: "m" }]],
    ["a snapshot that loses a value", "REAS-5", [encrypted, snapshot(thread.messages[0])]],
    ["a snapshot with an id twice", "PROC-13", [snapshot(thread.messages[0], thread.messages[0])]],
    ["a snapshot without an open message", "TEXT-7", [openText, snapshot()]],
    ["an unannounced tag", "SUB-4", [{ ...openText, subagentRunId: "s" }]],
    [
      "an ended tag",
      "SUB-1",
      [subagent, { type: "SUBAGENT_FINISHED", subagentRunId: "s" }, { ...openText, subagentRunId: "s" }],
    ],
  ])("%s: %s", async (_, rule, written) => {
    let thrown;
    const { events } = await play(({ emit }) => {
      for (const event of written.slice(0, -1)) emit(event);
      try {
        emit(written.at(-1));
      } catch (error) {
        thrown = error;
      }
      return { type: "error", message: "over" };
    }, thread);
    expect(thrown).toBeInstanceOf(WriterError);
    expect(thrown.rule).toBe(rule);
    expect(events.slice(1, -1)).toEqual(written.slice(0, -1));
  });
});

test("the run goes on after a refusal", async () => {
  const { types } = await play(async (run) => {
    expect(() => run.reasoning("x", { messageId: "u" })).toThrow(WriterError);
    expect(() => run.toolCall("f", { city: "Oslo" })).toThrow(/JSON.stringify/);
    expect(() => run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "u", delta: "x" })).toThrow(WriterError);
    await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "x" });
    return success;
  }, thread);
  expect(types.slice(3)).toEqual([
    "TEXT_MESSAGE_START",
    "TEXT_MESSAGE_CONTENT",
    "TEXT_MESSAGE_END",
    "RUN_FINISHED",
  ]);
});

describe("an ending that is not legal becomes RUN_ERROR", () => {
  const interrupt = (...interrupts) => ({ type: "interrupt", interrupts });
  const usage = (...entries) => ({ ...success, usage: entries });
  const ask = { id: "i", reason: "approval" };

  test.each<[string, string, any, any[]?]>([
    ["nothing", "RUN-6", undefined],
    ["a string", "RUN-6", "success"],
    ["an unknown type", "RUN-6", { type: "done" }],
    ["an open message", "RUN-2", success, [openText]],
    ["an open call", "RUN-2", { type: "cancelled" }, [openCall]],
    ["no interrupt", "INT-1", interrupt()],
    ["an interrupt twice", "INT-1", interrupt(ask, ask)],
    [
      "an interrupt for a frontend call",
      "TOOL-9",
      interrupt(ask),
      [{ ...openCall, toolCallName: "front" }, endCall],
    ],
    ["a cancelled result", "RUN-8", { type: "cancelled", result: 1 }],
    ["an error with no message", "PROC-6", { type: "error" }],
    ["a wrong total", "RUN-11", usage({ inputTokens: 1, outputTokens: 1, totalTokens: 3 })],
    [
      "cache beyond input",
      "RUN-11",
      usage({ inputTokens: 3, cachedInputTokens: 2, cacheWriteInputTokens: 2 }),
    ],
    ["reasoning beyond output", "RUN-11", usage({ outputTokens: 1, reasoningTokens: 2 })],
    ["a model twice", "RUN-11", usage({ model: "m" }, { model: "m" })],
  ])("%s: %s", async (_, rule, outcome, written = []) => {
    const { events, diagnostics } = await play(({ emit }) => {
      written.forEach(emit);
      return outcome;
    }, thread);
    expect(diagnostics).toMatchObject([{ rule }]);
    const { code, message } = diagnostics[0];
    expect(events.slice(1)).toEqual([...written, { type: "RUN_ERROR", code, message }]);
  });

  test("an approval may stand beside a frontend call", async () => {
    const { last } = await play(async (run) => {
      await run.toolCall("front", "{}");
      return interrupt({ ...ask, toolCallId: await run.toolCall("f", "{}") });
    }, thread);
    expect(last.outcome.type).toBe("interrupt");
  });
});

test("a throw tells the operator everything and the client nothing", async () => {
  const cause = new Error("password=hunter2");
  let signal;
  const { events, diagnostics } = await play((run) => {
    signal = run.signal;
    run.emit({ type: "TOOL_CALL_CHUNK", toolCallId: "c", toolCallName: "f" });
    throw cause;
  });
  expect(events.slice(1)).toEqual([
    openCall,
    { type: "RUN_ERROR", code: "agent-failed", message: "The agent failed." },
  ]);
  expect(diagnostics[0].cause).toBe(cause);
  expect(signal.reason).toBe(cause);
});

test("a broken source closes a text, but leaves a call open so that it cannot run", async () => {
  const after = (write) => play((run) => write(run).then(expect.unreachable, () => success));
  expect((await after((run) => run.text(broken()))).types.slice(-2)).toEqual([
    "TEXT_MESSAGE_END",
    "RUN_FINISHED",
  ]);
  expect((await after((run) => run.toolCall("f", broken()))).types.slice(-2)).toEqual([
    "TOOL_CALL_ARGS",
    "RUN_ERROR",
  ]);
});

test("writes after the end are dropped, with one diagnostic that names the run", async () => {
  let kept;
  const { diagnostics } = await play((run) => {
    kept = run;
    return success;
  });
  expect(diagnostics).toEqual([]);
  function* endless() {
    for (;;) yield "late";
  }
  await Promise.all([kept.text(endless()), kept.reasoning("x"), kept.toolCall("f", "{}"), kept.setState(1)]);
  expect(diagnostics).toMatchObject([{ code: "late-write", threadId: "t", runId: "r" }]);
});

test("a delta never holds half a pair", async () => {
  const { events } = await play(async (run) => {
    await Promise.all([
      run.text(["a\ud83d", "\ude00b\ude00", "\ud83d"]),
      run.toolCall("f", ["\ud83c", "\udf89"]),
    ]);
    return success;
  });
  const deltas = (type) => events.filter((event) => event.type === type).map(({ delta }) => delta);
  expect(deltas("TEXT_MESSAGE_CONTENT")).toEqual(["a", "😀b\ufffd", "", "\ufffd"]);
  expect(deltas("TOOL_CALL_ARGS")).toEqual(["", "🎉"]);
});

describe("setState", () => {
  const sent = async (state, ...next) => {
    const { events } = await play(
      (run) => {
        next.forEach(run.setState);
        return success;
      },
      { state },
    );
    return events.slice(1, -1).map((event) => event.delta ?? event);
  };

  test("sends what changed, and nothing if nothing did", async () => {
    const next = { kept: "x", "a/b": [1, 2] };
    expect(await sent({ kept: "x", "a/b": [1], gone: 0 }, next, next)).toEqual([
      [
        { op: "add", path: "/a~1b/1", value: 2 },
        { op: "remove", path: "/gone" },
      ],
    ]);
  });

  test.each([
    ["the input had no state", undefined, {}],
    ["the kind changes", {}, []],
    ["it is no container", 1, null],
    ["the path has __proto__", {}, JSON.parse('{"__proto__":1}')],
  ])("sends a snapshot when %s", async (_, before, after) => {
    expect(await sent(before, after)).toEqual([{ type: "STATE_SNAPSHOT", snapshot: after }]);
  });

  test("sends a snapshot when the patch would be larger", async () => {
    const rows = Array.from({ length: 100 }, (_, id) => ({ id }));
    expect(await sent(rows, rows.toReversed())).toEqual([
      { type: "STATE_SNAPSHOT", snapshot: rows.toReversed() },
    ]);
    expect(await sent(rows, rows.slice(1))).toEqual([[{ op: "remove", path: "/0" }]]);
    expect(await sent(rows, rows.slice(0, -1))).toEqual([[{ op: "remove", path: "/99" }]]);
  });

  test("replaces no more than the key that changed, so that the user's edit to another survives", async () => {
    const rows = Array.from({ length: 100 }, (_, id) => ({ id }));
    for (const value of [rows.toReversed(), []]) {
      const patches = await sent({ rows, note: "" }, { rows: value, note: "" });
      expect(patches).toEqual([[{ op: "replace", path: "/rows", value }]]);
    }
  });

  test("compares a value as JSON would write it", async () => {
    const before = { at: new Date(0).toJSON(), list: [null, { n: null }], gone: 1 };
    const after = { at: new Date(0), list: [undefined, { n: Number.NaN, absent: undefined }], gone: () => 1 };
    expect(await sent(before, after)).toEqual([[{ op: "remove", path: "/gone" }]]);
  });

  test("sees a change made in place", async () => {
    const { events } = await play(async ({ input: { state }, setState }) => {
      for (const n of [2, 3]) await setState(Object.assign(state, { n }));
      return success;
    }, thread);
    expect(events.slice(1, -1).map(({ delta }) => delta[0].value)).toEqual([2, 3]);
  });
});

import { createHook } from "node:async_hooks";
import { concat, throwError } from "rxjs";
import { expect, test } from "vitest";
import {
  agentOf,
  call,
  compat,
  FINISH,
  muteConsole,
  names,
  observe,
  recorder,
  START,
  same,
  settle,
  text,
  user,
} from "./both.js";

muteConsole();

const run = [START, ...text("m", "a", "b"), ...call("c", "f", '{"a"', ":1}"), FINISH];
const stop = () => ({ stopPropagation: true });
const interrupted = { ...FINISH, outcome: { type: "interrupt", interrupts: [{ id: "i", reason: "ask" }] } };

test("a mutation at initialization changes the input and the agent", async () => {
  const { sent, messages } = await same(async (api) => {
    let sent;
    const agent = agentOf(api, (input) => {
      sent = structuredClone(input);
      return [START, FINISH];
    });
    const activity = { id: "a", role: "activity", activityType: "plan", content: {} };
    const seen = await observe(agent, {
      onRunInitialized: () => ({ messages: [user("u"), activity], state: { n: 1 } }),
    });
    return { ...seen, sent };
  });
  expect(sent).toMatchObject({ messages: [user("u")], state: { n: 1 } });
  expect(messages).toHaveLength(2);
});

test.each([
  ["at once", (value) => value],
  ["in a promise", (value) => settle().then(() => value)],
])("a mutation returned %s is shown to the next subscriber, and kept", async (_, wrap) => {
  const { state, messages } = await same(async (api) => {
    const agent = agentOf(api, run, { initialState: { events: 0 } });
    agent.subscribe({
      onEvent: ({ state }) => wrap({ state: { events: state.events + 1 } }),
      onTextMessageStartEvent: ({ messages }) => wrap({ messages: [...messages, user("before")] }),
    });
    return observe(agent);
  });
  expect(state).toEqual({ events: run.length });
  expect(messages.map(({ id }) => id)).toEqual(["before", "m", "c"]);
});

test("returning what was given is no change", async () => {
  const { log } = await same((api) =>
    observe(agentOf(api, [START, FINISH]), { onEvent: ({ messages, state }) => ({ messages, state }) }),
  );
  expect(names(log)).toEqual([
    "onRunInitialized",
    "onEvent",
    "onRunStartedEvent",
    "onEvent",
    "onRunFinishedEvent",
    "onRunFinalized",
  ]);
});

const everything = [
  START,
  ...text("m", "a"),
  ...call("c", "f", "{}"),
  { type: "TOOL_CALL_RESULT", messageId: "result", toolCallId: "c", content: "ok" },
  { type: "STATE_SNAPSHOT", snapshot: { a: 1 } },
  { type: "STATE_DELTA", delta: [{ op: "add", path: "/b", value: 2 }] },
  { type: "ACTIVITY_SNAPSHOT", messageId: "a", activityType: "plan", content: {} },
  {
    type: "ACTIVITY_DELTA",
    messageId: "a",
    activityType: "plan",
    patch: [{ op: "add", path: "/b", value: 2 }],
  },
  { type: "REASONING_MESSAGE_CHUNK", messageId: "why", delta: "because" },
  { type: "REASONING_ENCRYPTED_VALUE", subtype: "message", entityId: "why", encryptedValue: "x" },
  { type: "MESSAGES_SNAPSHOT", messages: [user("u")] },
  interrupted,
];

test.each([
  "onRunInitialized",
  "onEvent",
  "onTextMessageStartEvent",
  "onTextMessageContentEvent",
  "onTextMessageEndEvent",
  "onToolCallStartEvent",
  "onToolCallArgsEvent",
  "onToolCallEndEvent",
  "onToolCallResultEvent",
  "onStateSnapshotEvent",
  "onStateDeltaEvent",
  "onActivitySnapshotEvent",
  "onActivityDeltaEvent",
  "onReasoningMessageStartEvent",
  "onReasoningMessageEndEvent",
  "onReasoningEncryptedValueEvent",
  "onMessagesSnapshotEvent",
  "onRunFinishedEvent",
  "onRunFinalized",
])("stopPropagation from %s", async (name) => {
  const free = await observe(agentOf(compat, everything));
  const stopped = await same((api) => {
    const agent = agentOf(api, everything);
    agent.subscribe({ [name]: stop });
    return observe(agent);
  });
  expect(names(free.log)).toContain(name);
  expect(names(stopped.log)).not.toContain(name);
});

test("a subscriber can stop a call's start and place the call itself", async () => {
  const placed = {
    id: "mine",
    role: "assistant",
    toolCalls: [{ id: "c", type: "function", function: { name: "f", arguments: "" } }],
  };
  const { messages } = await same((api) =>
    observe(agentOf(api, [START, ...call("c", "f", "{", "}"), FINISH]), {
      onToolCallStartEvent: () => ({ messages: [placed], stopPropagation: true }),
    }).then(({ messages }) => ({ messages })),
  );
  expect(messages).toMatchObject([{ id: "mine", toolCalls: [{ function: { arguments: "{}" } }] }]);
});

test("the buffer of a call that a later run replays starts empty", async () => {
  const [start, ...rest] = call("c", "f", "{", "}");
  const once = [START, { ...start, parentMessageId: "m" }, ...rest, FINISH];
  const { log } = await observe(agentOf(compat, [...once, ...once]));
  const buffers = log
    .filter(({ name }) => name === "onToolCallArgsEvent")
    .map((entry) => entry.toolCallBuffer);
  expect(buffers).toEqual(["", "{", "", "{"]);
});

test("a slow subscriber gets every event that came before a failure", async () => {
  const { messages, rejected } = await same((api) => {
    const source = concat(
      [START, ...text("m", "a", "b")],
      throwError(() => new TypeError("lost")),
    );
    return observe(agentOf(api, source), { onEvent: settle, onNewMessage: settle });
  });
  expect(rejected).toBe("TypeError");
  expect(messages[0].content).toBe("ab");
});

test("a mutating callback's error is logged and skipped", async () => {
  const { messages } = await same((api) =>
    observe(agentOf(api, run), {
      onEvent: () => Promise.reject(new Error("rejected")),
      onTextMessageContentEvent() {
        throw new Error("thrown");
      },
    }),
  );
  expect(messages[0].content).toBe("ab");
  const before = (console.error as any).mock.calls.length;
  await agentOf(compat, [START, FINISH]).runAgent(
    {},
    { onEvent: () => Promise.reject(new Error("rejected")) },
  );
  expect(console.error).toHaveBeenCalledTimes(before + 2);
});

test.each(["onNewMessage", "onNewToolCall", "onMessagesChanged"])(
  "a throw from %s fails the run",
  async (name) => {
    const { rejected } = await same((api) =>
      observe(agentOf(api, run), {
        [name]() {
          throw new RangeError("no");
        },
      }),
    );
    expect(rejected).toBe("RangeError");
  },
);

test("a run fixes its subscribers at its start, and the per-run one is last", async () => {
  const log = await same(async (api) => {
    const log = [];
    const agent = agentOf(api, [START, FINISH]);
    const first = agent.subscribe(recorder(log, { onRunStartedEvent: () => first.unsubscribe() }, "first "));
    await agent.runAgent({ runId: "r" }, recorder(log, {}, "own "));
    await settle();
    await agent.runAgent({ runId: "r" });
    return log;
  });
  expect(names(log).slice(-4)).toEqual([
    "first onRunFinishedEvent",
    "own onRunFinishedEvent",
    "first onRunFinalized",
    "own onRunFinalized",
  ]);
});

test("changes outside a run are told in the background", async () => {
  const { atOnce, log } = await same(async (api) => {
    const log = [];
    const agent = agentOf(api, []);
    agent.subscribe(recorder(log, {}, "1 "));
    agent.subscribe(recorder(log, {}, "2 "));
    const toolCalls = [{ id: "c", type: "function", function: { name: "f", arguments: "" } }];
    agent.addMessage({ id: "a", role: "assistant", toolCalls });
    const atOnce = names(log);
    for (const change of [
      () => agent.addMessages([user("1"), user("2")]),
      () => agent.setMessages([]),
      () => agent.setState(null),
    ]) {
      await settle();
      change();
    }
    await settle();
    return { atOnce, log };
  });
  expect(atOnce).toEqual(["1 onNewMessage"]);
  expect(log).toHaveLength(16);
});

test("what the agent holds can be changed in place, and the run does not see it", async () => {
  const { messages, state } = await same(async (api) => {
    const events = [
      START,
      { type: "STATE_SNAPSHOT", snapshot: { list: [1, 2] } },
      ...run.slice(1, -1),
      { type: "STATE_DELTA", delta: [] },
      FINISH,
    ];
    const agent = agentOf(api, events, { initialMessages: [user("u")] });
    await agent.runAgent(
      {},
      {
        onMessagesChanged: ({ messages }) => void messages.push(user("pushed")),
        onStateChanged: ({ state }) => void state.list.reverse(),
      },
    );
    agent.messages[0].content = "edited";
    agent.messages[2].toolCalls[0].function.name = "renamed";
    return { messages: agent.messages, state: agent.state };
  });
  expect(messages.map(({ id }) => id)).toEqual(["u", "m", "c", "pushed"]);
  expect(state).toEqual({ list: [2, 1] });
});

test("each change is a new array, in which unchanged messages keep their identity", async () => {
  const result = { type: "TOOL_CALL_RESULT", messageId: "result", toolCallId: "c", content: "" };
  const events = [
    START,
    ...call("c", "f"),
    ...text("m", "a"),
    ...text("n"),
    result,
    ...text("m", "b"),
    FINISH,
  ];
  const fresh = await same(async (api) => {
    const seen: any[][] = [];
    const agent = agentOf(api, events, { initialMessages: [user("u")] });
    await agent.runAgent({}, { onMessagesChanged: ({ messages }) => void seen.push(messages) });
    return seen
      .slice(1)
      .map((list, index) => list.filter((each) => !seen[index].includes(each)).map(({ id }) => id));
  });
  expect(fresh).toEqual([["m"], ["m"], ["n"], ["result"], ["m"]]);
});

test("the producer's objects are neither frozen nor kept", async () => {
  const snapshot = { at: new Date(0), list: [1] };
  const message = user("u");
  const events = [
    START,
    { type: "STATE_SNAPSHOT", snapshot },
    { type: "MESSAGES_SNAPSHOT", messages: [message] },
    FINISH,
  ];
  const agent = agentOf(compat, concat(events));
  await agent.runAgent();
  snapshot.list.push(2);
  message.content = "later";
  expect(agent.state).toEqual({ at: new Date(0), list: [1] });
  expect(agent.messages).toEqual([user("u")]);
});

test("synchronous subscribers cost no promise per event", async () => {
  async function promisesFor(deltas) {
    let count = 0;
    const agent = agentOf(compat, [START, ...text("m", ...Array(deltas).fill("a")), FINISH]);
    const hook = createHook({ init: (_, type) => void (type === "PROMISE" && count++) }).enable();
    await agent.runAgent({}, { onEvent() {}, onTextMessageContentEvent() {}, onMessagesChanged() {} });
    hook.disable();
    expect(agent.messages[0].content).toHaveLength(deltas);
    return count;
  }
  expect(await promisesFor(1000)).toBeLessThanOrEqual(await promisesFor(1).then((few) => few + 10));
});

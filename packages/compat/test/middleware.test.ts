import { concat, map } from "rxjs";
import { expect, test, vi } from "vitest";
import {
  agentOf,
  call,
  collect,
  compat,
  FINISH,
  muteConsole,
  observe,
  START,
  same,
  text,
  user,
} from "./both.js";

muteConsole();

const chunks = [
  { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "a" },
  { type: "FUTURE" },
  { type: "TEXT_MESSAGE_CHUNK", delta: "b" },
];

test("the first middleware is outermost, and sees unknown events after the boundary", async () => {
  const { order, messages } = await same(async (api) => {
    const order: unknown[] = [];
    const named = (name) => (input, next) => {
      order.push([name, input.forwardedProps, next.messages.length]);
      const mend = (event) => {
        order.push([name, event]);
        return event.type === "FUTURE" ? { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: name } : event;
      };
      return next.run({ ...input, forwardedProps: name }).pipe(map(mend));
    };
    const agent = agentOf(api, [START, { type: "FUTURE", rawEvent: null }, FINISH], {
      initialMessages: [user("u")],
    });
    return { ...(await observe(agent.use(named("outer"), named("inner")))), order };
  });
  expect(order.slice(0, 2)).toEqual([
    ["outer", {}, 1],
    ["inner", "outer", 1],
  ]);
  expect(messages[1].content).toBe("inner");
});

test("runNextWithState gives the thread after each event", async () => {
  const seen = await same(async (api) => {
    const seen: any[] = [];
    class Watch extends api.Middleware {
      run(input, next) {
        return this.runNextWithState(input, next).pipe(
          map((step: any) => {
            seen.push(step);
            return step.event;
          }),
        );
      }
    }
    const events = [
      START,
      ...chunks,
      { type: "STATE_DELTA", delta: [{ op: "add", path: "/b", value: 2 }] },
      FINISH,
    ];
    await agentOf(api, events, { initialMessages: [user("u")], initialState: { a: 1 } })
      .use(new Watch())
      .runAgent();
    return seen;
  });
  expect(seen[0]).toMatchObject({ messages: [user("u")], state: { a: 1 } });
  expect(seen.at(-1)).toMatchObject({ messages: [user("u"), { content: "ab" }], state: { a: 1, b: 2 } });
});

test.each([{ allowedToolCalls: ["read"] }, { disallowedToolCalls: ["write"] }])(
  "the filter with %j",
  async (config) => {
    const result = (id) => ({
      type: "TOOL_CALL_RESULT",
      messageId: `${id} result`,
      toolCallId: id,
      content: "",
    });
    const chunk = { type: "TOOL_CALL_CHUNK", toolCallId: "w", toolCallName: "write", delta: "{}" };
    const events = [START, chunk, ...call("r", "read", "{}"), result("w"), result("r"), FINISH];
    const { messages } = await same((api) =>
      observe(agentOf(api, events).use(new api.FilterToolCallsMiddleware(config))),
    );
    expect(messages.map(({ id }) => id)).toEqual(["r", "r result"]);
  },
);

test.each([{}, { allowedToolCalls: [], disallowedToolCalls: [] }])("the filter refuses %j", (config) => {
  expect(() => new compat.FilterToolCallsMiddleware(config as any)).toThrow("exactly one");
});

test("the era middlewares can be added by hand", async () => {
  const initialMessages = [{ ...user("u"), content: [{ type: "text", text: "a" }], subagentRunId: "s" }];
  const tagged = text("m", "a").map((event) => ({ ...event, subagentRunId: "s" }));
  const thinking = (input, next) =>
    concat([START, { type: "THINKING_START" }, { type: "THINKING_END" }], next.run(input));
  const facts = await same(async (api) => {
    let sent;
    const source = (input) => {
      sent = input.messages;
      return [...tagged, FINISH];
    };
    const eras = [57, 45, 39].map((patch) => new api[`BackwardCompatibility_0_0_${patch}`]());
    const { log, messages } = await observe(agentOf(api, source, { initialMessages }).use(...eras, thinking));
    return { sent, made: messages[1], reasons: log.some(({ name }) => name === "onReasoningEndEvent") };
  });
  expect(facts).toEqual({
    sent: [{ ...user("u"), content: "a" }],
    made: { id: "m", role: "assistant", content: "a" },
    reasons: true,
  });
});

test("the operators compose into the pipeline", async () => {
  const mutations = await same((api) => {
    const source = concat([
      { ...START, own: 1 },
      ...chunks,
      { type: "STATE_SNAPSHOT", snapshot: null },
      FINISH,
    ]);
    const events$ = source.pipe(api.enforceEvents(), api.transformChunks(), api.verifyEvents());
    return collect(api.defaultApplyEvents({ messages: [], state: {} }, events$, agentOf(api, []), []));
  });
  expect(mutations.slice(-2)).toEqual([
    { messages: [{ id: "m", role: "assistant", content: "ab" }] },
    { state: null },
  ]);
});

test.each([
  ["verifyEvents", [START, START], "out-of-phase"],
  ["verifyEvents", [START], "truncated"],
  ["enforceEvents", [{ type: "RUN_STARTED" }], "invalid-event"],
  ["transformChunks", [{ type: "TEXT_MESSAGE_CHUNK" }], "chunk-incomplete"],
  ["transformChunks", [{ ...chunks[0], delta: null }], "invalid-event"],
])("%s fails on %j", async (name, events, code) => {
  await expect(collect(concat(events).pipe(compat[name]()))).rejects.toMatchObject({ code });
});

test("SUPPRESS_TRANSFORMATION_WARNINGS silences all but the version warning", async () => {
  const events = [{ ...START, protocolVersion: "9.0" }, { type: "FUTURE" }, FINISH];
  const warningsWith = (value) =>
    same(async (api) => {
      vi.stubEnv("SUPPRESS_TRANSFORMATION_WARNINGS", value);
      vi.mocked(console.warn).mockClear();
      await agentOf(api, events).runAgent();
      vi.unstubAllEnvs();
      return vi.mocked(console.warn).mock.calls.length;
    });
  expect([await warningsWith(""), await warningsWith("1")]).toEqual([2, 1]);
});

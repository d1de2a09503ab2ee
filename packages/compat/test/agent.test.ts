import { concat, NEVER, Observable, throwError } from "rxjs";
import { expect, test } from "vitest";
import {
  agentOf,
  compat,
  FINISH,
  muteConsole,
  names,
  observe,
  START,
  same,
  settle,
  text,
  user,
} from "./both.js";

muteConsole();

const said = [START, ...text("m", "a")];
const failing = (error) =>
  concat(
    said,
    throwError(() => error),
  );
const interrupts = [
  { id: "i", reason: "ask" },
  { id: "old", reason: "ask", expiresAt: "2000-01-01T00:00:00Z" },
];

test.each([
  ["RUN_ERROR", [...said, { type: "RUN_ERROR", message: "no" }]],
  ["a late RUN_ERROR", [...said, FINISH, { type: "RUN_ERROR", message: "no" }]],
  [
    "a cancelled run",
    [...said, { ...FINISH, result: 1 }, START, { ...FINISH, outcome: { type: "cancelled" } }],
  ],
  ["an AbortError", failing(new DOMException("stopped", "AbortError"))],
  ["a known abort message", failing(new Error("component unmounted"))],
])("%s resolves", async (_, source) => {
  const { resolved } = await same((api) => observe(agentOf(api, source)));
  expect(resolved.newMessages).toEqual([{ id: "m", role: "assistant", content: "a" }]);
});

test.each([
  ["a transport error", failing(new TypeError("lost")), "TypeError"],
  ["a thrown string", failing("lost"), "lost"],
  ["a bad field", [...said, { type: "CUSTOM", name: 1, value: 1 }], "ZodError"],
  ["a bad order", [...said, START], "Error"],
  [
    "too many entries",
    [...said, { type: "MESSAGES_SNAPSHOT", messages: [1, 2, 3, 4, 5, 6].map(String).map(user) }],
    "AGUIEnforcementLimitError",
  ],
])("%s rejects, and keeps what came before", async (_, source, name) => {
  const { rejected, log, messages } = await same((api) =>
    observe(agentOf(api, source, { maxEnforcedEntries: 20 })),
  );
  expect(rejected).toBe(name);
  expect(names(log).slice(-2)).toEqual(["onRunFailed", "onRunFinalized"]);
  expect(messages).toHaveLength(1);
});

test("errors have the classes and fields that programs test, and a code", async () => {
  const errorOf = (api, event) =>
    agentOf(api, [START, event])
      .runAgent()
      .catch((error) => error);
  const facts = await same(async (api) => [
    (await errorOf(api, START)) instanceof api.AGUIError,
    (await errorOf(api, { type: "MESSAGES_SNAPSHOT", messages: [{ ...user("u"), id: 1 }] })).issues[0].path,
  ]);
  expect(facts).toEqual([true, ["messages", 0, "id"]]);
  expect(await errorOf(compat, START)).toMatchObject({ code: "out-of-phase", rule: "RUN-1", eventIndex: 1 });
});

test("onRunFailed can change the thread and swallow the error", async () => {
  const { resolved, state } = await same((api) =>
    observe(agentOf(api, failing(new Error("lost"))), {
      onRunFailed: () => ({ state: "failed", stopPropagation: true }),
    }),
  );
  expect(resolved).toBeDefined();
  expect(state).toBe("failed");
});

test("a throw from run() rejects before any ending callback", async () => {
  const { rejected, log } = await same((api) =>
    observe(
      agentOf(api, () => {
        throw new RangeError("no");
      }),
    ),
  );
  expect([rejected, names(log)]).toEqual(["RangeError", ["onRunInitialized"]]);
});

test.each([
  ["none", undefined, "Error"],
  ["some", [{ interruptId: "i", status: "resolved" }], "Error"],
  ["an expired one resolved", interrupts.map(({ id }) => ({ interruptId: id, status: "resolved" })), "Error"],
  ["all", interrupts.map(({ id }) => ({ interruptId: id, status: "cancelled" })), undefined],
])("resuming %s of the pending interrupts", async (_, resume, name) => {
  const { rejected, pendingInterrupts } = await same(async (api) => {
    const runs = [
      [START, { ...FINISH, outcome: { type: "interrupt", interrupts } }],
      [START, FINISH],
    ];
    const agent = agentOf(api, () => runs.shift());
    await agent.runAgent();
    return observe(agent, {}, { resume });
  });
  expect(rejected).toBe(name);
  expect(pendingInterrupts).toEqual(name ? interrupts : []);
});

test("an in-process agent gets the input unvalidated, less activities, with results beside their calls", async () => {
  const initialMessages = [
    {
      id: "a",
      role: "assistant",
      toolCalls: [{ id: "c", type: "function", function: { name: "f", arguments: "" } }],
    },
    { ...user("u"), own: true, subagentRunId: null },
    { id: "p", role: "activity", activityType: "plan", content: {} },
    { id: "t", role: "tool", toolCallId: "c", content: "" },
  ];
  const input = await same(async (api) => {
    let input;
    const source = (given) => {
      input = given;
      return [START, FINISH];
    };
    await agentOf(api, source, { initialMessages }).runAgent({ runId: "r", forwardedProps: { a: 1 } });
    return input;
  });
  expect(input.messages.map(({ id }) => id)).toEqual(["a", "t", "u"]);
  expect(input.messages[2]).toEqual({ ...user("u"), own: true });
});

test("detaching unsubscribes from the source, and the run resolves", async () => {
  const { resolved, isSubscribed } = await same(async (api) => {
    let isSubscribed = true;
    const held = new Observable(() => () => (isSubscribed = false));
    const agent = agentOf(api, concat(said, held));
    const running = observe(agent);
    await settle();
    const wasRunning = agent.isRunning;
    await agent.detachActiveRun();
    return { wasRunning, isStillRunning: agent.isRunning, ...(await running), isSubscribed };
  });
  expect(resolved.newMessages).toHaveLength(1);
  expect(isSubscribed).toBe(false);
});

test("an older run's end leaves a newer run detachable", async () => {
  let end;
  const runs = [
    concat(
      [START, FINISH],
      new Observable((observer) => {
        end = () => observer.complete();
      }),
    ),
    concat([START], NEVER),
  ];
  const agent = agentOf(compat, () => runs.shift());
  const [older, newer] = [agent.runAgent(), agent.runAgent()];
  await settle();
  end();
  await older;
  await agent.detachActiveRun();
  await expect(newer).resolves.toEqual({ result: undefined, newMessages: [] });
});

test("an abortRun that only completes the stream resolves, and only that run", async () => {
  class Agent extends compat.AbstractAgent {
    observer: any;
    run() {
      return concat(
        said as any[],
        new Observable<any>((observer) => {
          this.observer = observer;
        }),
      );
    }
    abortRun() {
      this.observer.complete();
    }
  }
  const agent = new Agent();
  const aborted = agent.runAgent();
  await settle();
  agent.abortRun();
  expect((await aborted).newMessages).toHaveLength(1);

  const cut = agent.runAgent();
  await settle();
  agent.observer.complete();
  await expect(cut).rejects.toMatchObject({ code: "truncated" });
});

test("events sent from inside a callback wait for the chunk that is being expanded", async () => {
  const { messages } = await same(async (api) => {
    let observer;
    const agent = agentOf(
      api,
      new Observable((given) => {
        observer = given;
      }),
    );
    const running = observe(agent, {
      onTextMessageStartEvent() {
        observer.next(FINISH);
        observer.complete();
      },
    });
    await settle();
    observer.next(START);
    observer.next({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "a" });
    return running;
  });
  expect(messages[0].content).toBe("a");
});

test.each([
  ["is not implemented", undefined, 0],
  ["replays nothing", [], 0],
  ["replays two runs", [...said, FINISH, START, ...text("n", "b"), FINISH], 2],
])("a connection that %s resolves, with no middleware and no resume check", async (_, events, count) => {
  const { resolved } = await same((api) => {
    const agent = agentOf(api, []).use(() => throwError(() => new Error("middleware")));
    agent.pendingInterrupts = interrupts;
    if (events) agent.connect = () => concat(events);
    return observe(agent, {}, {}, "connectAgent");
  });
  expect(resolved.newMessages).toHaveLength(count);
});

test("a clone has the same class and settings, and a thread of its own", async () => {
  const facts = await same(async (api) => {
    const config = {
      agentId: "a",
      description: "d",
      initialMessages: [user("u")],
      initialState: { n: [1] },
      maxEnforcedEntries: 99,
    };
    const agent = agentOf(api, [...said, FINISH], config);
    const told: unknown[] = [];
    agent.subscribe({ onNewMessage: (params) => void told.push(params.agent === agent) });
    const clone = agent.clone();
    clone.state.n.push(2);
    await clone.runAgent();
    const { agentId, description, threadId, maxEnforcedEntries, maxProtocolVersion } = clone;
    const settings = { agentId, description, threadId, maxEnforcedEntries, maxProtocolVersion };
    return {
      settings,
      told,
      lengths: [agent.messages.length, clone.messages.length],
      state: agent.state,
      isKin: clone instanceof agent.constructor,
    };
  });
  expect(facts).toMatchObject({ told: [false], lengths: [1, 2], state: { n: [1] }, isKin: true });
});

test.each(["maxProtocolVersion", "maxVersion"])("overriding %s declares an older peer", async (getter) => {
  const parts = [
    { type: "text", text: "a" },
    { type: "text", text: "b" },
  ];
  const subagent = [
    { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "n" },
    { type: "SUBAGENT_FINISHED", subagentRunId: "s" },
  ];
  const facts = await same(async (api) => {
    let input;
    class Old extends api.AbstractAgent {
      get [getter]() {
        return "0.0.39";
      }
      run(given) {
        input = given;
        return concat([START, ...subagent, FINISH]);
      }
    }
    const agent = new (Old as any)({ threadId: "t", initialMessages: [{ ...user("u"), content: parts }] });
    const { log } = await observe(agent);
    return { input, names: names(log), versions: [agent.maxVersion, agent.maxProtocolVersion] };
  });
  expect(facts.input.messages[0].content).toBe("ab");
  expect(facts.input).not.toHaveProperty("protocolVersion");
  expect(facts.names).not.toContain("onSubagentStartedEvent");
});

test("bad settings throw an AGUIError at construction", async () => {
  await same((api) => {
    class Unreadable extends api.HttpAgent {
      get maxProtocolVersion() {
        return "latest";
      }
    }
    expect(() => new (Unreadable as any)({ url: "/" })).toThrow(api.AGUIError);
    for (const limit of [0, 1.5, Number.NaN, "3"]) {
      expect(() => agentOf(api, [], { maxEnforcedEntries: limit })).toThrow(api.AGUIError);
    }
  });
});

test("debug logs the lifecycle and the events", async () => {
  await agentOf(compat, [START, FINISH]).runAgent();
  expect(console.debug).not.toHaveBeenCalled();
  const lines = await same(async (api) => {
    (console.debug as any).mockClear();
    await agentOf(api, [START, FINISH], { debug: true, agentId: "a" }).runAgent();
    return (console.debug as any).mock.calls.map((parts) => JSON.stringify(parts)).sort();
  });
  expect(lines).toHaveLength(6);
});

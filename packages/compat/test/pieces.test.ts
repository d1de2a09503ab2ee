// The exports used one by one, outside `runAgent`, as programs' own tests and pipelines use them.
import fc from "fast-check";
import { from, Subject, tap } from "rxjs";
import { describe, expect, test } from "vitest";
import {
  agentOf,
  call,
  collect,
  compat,
  FINISH,
  muteConsole,
  reference,
  START,
  same,
  sse,
  user,
} from "./both.js";

muteConsole();

const input = { threadId: "t", runId: "r", messages: [], tools: [], context: [], state: {} };
const headers = new Headers({ "content-type": "text/event-stream" });
const bytes = new TextEncoder().encode(sse([START, FINISH]));

describe("compactEvents", () => {
  test("makes one START of a repeated one, so that the log can be replayed", async () => {
    const [start, ...rest] = call("c", "find", "{", "}");
    const log = [START, { ...start, metadata: { a: 1 } }, { ...start, metadata: { b: 2 } }, ...rest, FINISH];
    await expect(agentOf(compat, log).runAgent()).rejects.toThrow();
    const { newMessages } = await same((api) => agentOf(api, api.compactEvents(log)).runAgent());
    expect(newMessages[0].toolCalls).toMatchObject([
      { function: { arguments: "{}" }, metadata: { a: 1, b: 2 } },
    ]);
  });

  test("answers as the published one does, for any order of STARTs, deltas and ENDs", () => {
    const id = fc.constantFrom("a", "b");
    const metadata = fc.dictionary(fc.constantFrom("x", "y"), fc.nat(9), {
      minKeys: 1,
      noNullPrototype: true,
    });
    const eventOf = (type, fields) =>
      fc.record(
        { type: fc.constant(type), ...fields, metadata },
        { requiredKeys: ["type", ...Object.keys(fields)] },
      );
    const word = fc.constantFrom("p", "q");
    const event = fc.oneof(
      ...["TEXT_MESSAGE", "REASONING_MESSAGE"].flatMap((family) => [
        eventOf(`${family}_START`, { messageId: id, name: word }),
        eventOf(`${family}_CONTENT`, { messageId: id, delta: word }),
        eventOf(`${family}_END`, { messageId: id }),
      ]),
      eventOf("TOOL_CALL_START", { toolCallId: id, toolCallName: word }),
      eventOf("TOOL_CALL_ARGS", { toolCallId: id, delta: word }),
      eventOf("TOOL_CALL_END", { toolCallId: id }),
    );
    // Where items overlap the two order them differently, so each item's events are compared by themselves.
    const byItem = (events) => {
      const keyOf = ({ type, messageId, toolCallId }) => `${type.split("_")[0]} ${messageId ?? toolCallId}`;
      return events.toSorted((one, other) => keyOf(one).localeCompare(keyOf(other)));
    };
    const property = fc.property(fc.array(event, { maxLength: 30, size: "max" }), (events: any) => {
      expect(byItem(compat.compactEvents(events))).toEqual(byItem(reference.compactEvents(events)));
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

describe("a stubbed fetch", () => {
  const runOn = (api, response) => new api.HttpAgent({ url: "/", fetch: async () => response }).runAgent();

  test.each([
    ["only `read`", {}],
    ["a `cancel` that returns nothing", { cancel() {} }],
    ["no `releaseLock`", { cancel: async () => {} }],
  ])("may have a reader with %s", async (_, members) => {
    const { result } = await same((api) => {
      const reads = [
        { done: false, value: new TextEncoder().encode(sse([START, { ...FINISH, result: 7 }])) },
      ];
      const reader = {
        read: async () => reads.shift() ?? { done: true, value: new Uint8Array() },
        ...members,
      };
      return runOn(api, { ok: true, headers: { get: () => null }, body: { getReader: () => reader } });
    });
    expect(result).toBe(7);
  });

  test("may refuse with only `text`", async () => {
    const headers = new Headers({ "content-type": "application/json" });
    const response = { ok: false, status: 404, headers, text: async () => '{"reason":"gone"}' };
    const seen = await same((api) =>
      runOn(api, response).catch(({ message, status, payload }) => ({ message, status, payload })),
    );
    expect(seen.payload).toEqual({ reason: "gone" });
  });
});

describe("a reasoning START with no role", () => {
  const events: any[] = [
    { type: "REASONING_MESSAGE_START", messageId: "m" },
    { type: "REASONING_MESSAGE_CONTENT", messageId: "m", delta: "Hm" },
  ];
  const thought = [{ id: "m", role: "reasoning", content: "Hm" }];

  test("fails a run", async () => {
    const run = (api) => agentOf(api, [START, ...events]).runAgent();
    expect(await same((api) => run(api).catch(({ name }) => name))).toBe("ZodError");
  });

  test("opens a reasoning message in defaultApplyEvents", async () => {
    const changes = await same((api) =>
      collect(api.defaultApplyEvents(input, from(events), agentOf(api, []), [])),
    );
    expect(changes.at(-1).messages).toEqual(thought);
  });

  test("and in runNextWithState", async () => {
    const steps = await same((api) =>
      collect(new api.Middleware().runNextWithState(input, agentOf(api, events))),
    );
    expect(steps.at(-1).messages).toEqual(thought);
  });
});

describe("an activity, and a result that is far from its call", () => {
  const messages = [
    { id: "plan", role: "activity", activityType: "plan", content: {} },
    {
      id: "ask",
      role: "assistant",
      toolCalls: [{ id: "c", type: "function", function: { name: "f", arguments: "{}" } }],
    },
    user("between"),
    { id: "result", role: "tool", toolCallId: "c", content: "" },
  ];

  async function sentBy(api, start) {
    let sent;
    const fetch = async (_, { body }) => {
      sent = JSON.parse(body).messages.map(({ id }) => id);
      return new Response(bytes, { headers });
    };
    await start(new api.HttpAgent({ url: "/", fetch, initialMessages: messages }));
    return sent;
  }

  test.each([
    ["are sent as given to run()", (agent) => collect(agent.run({ ...input, messages }))],
    [
      "are sent as middleware gives them",
      (agent) => agent.use((given, next) => next.run({ ...given, messages })).runAgent(),
    ],
  ])("%s", async (_, start) => {
    expect(await same((api) => sentBy(api, start))).toEqual(["plan", "ask", "between", "result"]);
  });

  test("are left out and regrouped by runAgent", async () => {
    expect(await same((api) => sentBy(api, (agent) => agent.runAgent()))).toEqual([
      "ask",
      "result",
      "between",
    ]);
  });
});

describe("headers and data", () => {
  async function reported(api, response) {
    const log: string[] = [];
    const events$ = api.runHttpRequest(async () => response).pipe(tap(({ type }) => log.push(type)));
    await collect(events$).catch(() => log.push("error"));
    return log;
  }

  test("are reported in that order, and a refusal has neither", async () => {
    expect(await same((api) => reported(api, new Response(bytes)))).toEqual(["headers", "data"]);
    expect(await same((api) => reported(api, new Response("No", { status: 500 })))).toEqual(["error"]);
  });

  test("are reported for a response with no body stream, which the published package refuses", async () => {
    const response = { ok: true, headers, arrayBuffer: async () => bytes.buffer };
    expect(await reported(reference, response)).toEqual(["error"]);
    expect(await reported(compat, response)).toEqual(["headers", "data"]);
  });

  test("are read as SSE if data comes first, which the published package refuses", async () => {
    const read = (api) => {
      const source$ = new Subject();
      const events = collect(api.transformHttpEventStream(source$));
      source$.next({ type: "data", data: bytes });
      source$.complete();
      return events;
    };
    await expect(read(reference)).rejects.toThrow(/headers/);
    expect(await read(compat)).toEqual([START, FINISH]);
  });
});

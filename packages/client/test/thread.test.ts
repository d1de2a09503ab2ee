import { calls, inReads, RUN_FINISHED, RUN_STARTED, says, sse, wholeRun } from "@runwire/testkit/wire";
import { describe, expect, test, vi } from "vitest";
import { Thread } from "../src/index.js";
import { contents, held, rejection, scripted, until } from "./support.js";

const user = { id: "u1", role: "user", content: "Hi" } as const;
const delta = (...operations: object[]) => ({ type: "STATE_DELTA", delta: operations });

describe("snapshots", () => {
  test("subscribers are told once a read, through unbound functions, until they leave", async () => {
    const reads = [
      sse([RUN_STARTED, ...says("m1", "a", "b")]),
      `: heartbeat\n\n${sse([{ type: "CUSTOM", name: "x.y", value: 1 }])}`,
      sse([...says("m2", "c"), RUN_FINISHED]),
    ];
    const { thread } = scripted([() => inReads(reads)]);
    const { subscribe, getSnapshot, getServerSnapshot } = thread;
    const first = getSnapshot();
    const seen: string[] = [];
    const leave = subscribe(() => seen.push(`${getSnapshot().status} ${contents(thread)}`));
    await thread.run();
    expect(seen).toEqual(["running ", "running ab", "running ab,c", "idle ab,c"]);
    expect(getSnapshot()).toBe(getSnapshot());
    expect(getServerSnapshot()).toBe(first);
    leave();
    thread.setState(1);
    expect(seen).toHaveLength(4);
  });

  test("what did not change keeps its identity", async () => {
    const state = { rows: [{ n: 1 }, { n: 2 }], other: {} };
    const { thread } = scripted(
      [
        wholeRun(...says("m1", "a"), delta({ op: "replace", path: "/rows/1/n", value: 3 })),
        wholeRun(
          { type: "MESSAGES_SNAPSHOT", messages: [user, { id: "m1", role: "assistant", content: "b" }] },
          { type: "STATE_SNAPSHOT", snapshot: { ...state, more: true } },
        ),
      ],
      { messages: [user], state },
    );
    const before = thread.getSnapshot();
    for (const n of [3, 2]) {
      await thread.run();
      expect(thread.state.rows[1].n).toBe(n);
      expect(thread.state.rows[0]).toBe(before.state.rows[0]);
      expect(thread.state.other).toBe(before.state.other);
      expect(thread.messages[0]).toBe(before.messages[0]);
    }
    thread.setMessages((messages) => [{ ...user, id: "u0" }, ...messages]);
    expect(thread.messages[1]).toBe(before.messages[0]);
  });

  test("they show what is streaming, and a stop closes it all", async () => {
    const { thread } = scripted([
      held([
        RUN_STARTED,
        { type: "SUBAGENT_STARTED", subagentRunId: "s1", name: "scout" },
        { type: "STEP_STARTED", stepName: "look", subagentRunId: "s1" },
        ...says("m0", "done"),
        ...says("m1", "a").slice(0, 2),
        ...calls("c1", "tide").slice(0, 2),
      ]),
    ]);
    const streaming = until(thread, ({ messages }) => messages.length > 0);
    const run = rejection(thread.run());
    await streaming;
    expect(thread.getSnapshot()).toMatchObject({
      status: "running",
      streamingMessageIds: ["m1"],
      streamingToolCallIds: ["c1"],
      steps: [{ stepName: "look", subagentRunId: "s1" }],
      subagents: [{ name: "scout", status: "running" }],
    });
    thread.stop();
    expect(thread.getSnapshot()).toMatchObject({
      status: "idle",
      outcome: undefined,
      streamingMessageIds: [],
      streamingToolCallIds: [],
      steps: [],
      subagents: [{ status: "error" }],
    });
    expect(thread.getSnapshot().error).toBe(await run);
  });

  test("they hold the outcome and the usage, and a late RUN_ERROR takes the result back", async () => {
    const finished = { ...RUN_FINISHED, result: 7, usage: [{ inputTokens: 3 }] };
    const { thread } = scripted([
      [RUN_STARTED, finished],
      [RUN_STARTED, finished, { type: "RUN_ERROR", message: "late" }],
    ]);
    expect(await thread.run({ runId: "a" })).toEqual({ runId: "a", outcome: { type: "success" }, result: 7 });
    expect(thread.getSnapshot().usage).toEqual([{ inputTokens: 3 }]);
    expect(await thread.run({ runId: "b" })).toEqual({
      runId: "b",
      outcome: { type: "error", message: "late" },
      result: undefined,
    });
    expect(thread.getSnapshot().status).toBe("failed");
  });
});

describe("the application", () => {
  test("cannot start a second run or set messages during a run, and the first goes on", async () => {
    const { thread, inputs } = scripted([wholeRun(...says("m1", "a"))]);
    const first = thread.run();
    expect(() => thread.setMessages([])).toThrow(expect.objectContaining({ code: "busy" }));
    expect((await rejection(thread.run())).code).toBe("busy");
    expect((await first).outcome.type).toBe("success");
    expect(inputs).toHaveLength(1);
  });

  test("keeps state that it sets during a run, and later deltas patch it", async () => {
    const { thread } = scripted([
      wholeRun(delta({ op: "add", path: "/a", value: 1 }), delta({ op: "add", path: "/b", value: 2 })),
    ]);
    await thread.run({
      onEvent: ({ type }) =>
        type === "STATE_DELTA" &&
        thread.setState((state: any) => ({ ...state, mine: (state.mine ?? 0) + 1 })),
    });
    expect(thread.state).toEqual({ a: 1, b: 2, mine: 2 });
  });

  test("cannot corrupt the thread through its options, an event or a snapshot", async () => {
    const options = { messages: [{ ...user, content: "Hi" }], state: { list: [1] }, headers: { "x-a": "1" } };
    let sent: any;
    const { thread } = scripted(
      [
        (_input, init) => {
          sent = init.headers;
          return inReads([
            sse(
              wholeRun(
                delta({ op: "add", path: "/v", value: { n: 1 } }),
                delta({ op: "remove", path: "/none" }),
              ),
            ),
          ]);
        },
      ],
      options,
    );
    options.messages[0]!.content = "changed";
    options.state.list.push(2);
    options.headers["x-a"] = "2";
    await thread.run({
      onEvent(event: any) {
        if (event.delta?.[0].value) Reflect.set(event.delta[0].value, "n", 2);
        if (event.delta) event.delta.length = 0;
      },
    });
    expect(() => thread.state.list.push(3)).toThrow(TypeError);
    expect([contents(thread), thread.state, sent["x-a"]]).toEqual([["Hi"], { list: [1], v: { n: 1 } }, "1"]);
  });

  test("has its values read as JSON", () => {
    const thread = new Thread({ state: { at: new Date(0), gone: undefined, list: [undefined, Number.NaN] } });
    expect(thread.state).toStrictEqual({ at: "1970-01-01T00:00:00.000Z", list: [null, null] });
    const cycle: any = {};
    cycle.self = cycle;
    expect(() => thread.setState(cycle)).toThrow(expect.objectContaining({ code: "limit" }));
  });

  test("is told of a listener that throws, and the run and other listeners go on", async () => {
    const { thread, warnings } = scripted([() => inReads([sse(wholeRun(...says("m1", "a")))])]);
    const other = vi.fn();
    thread.subscribe(() => {
      throw new Error("render failed");
    });
    thread.subscribe(other);
    expect((await thread.run()).outcome.type).toBe("success");
    expect(warnings()).toEqual(Array(3).fill("listener-failed"));
    expect(other).toHaveBeenCalledTimes(3);
  });

  test("with no onDiagnostic sees a warning once per code and run, and no notice", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { thread } = scripted([wholeRun({ type: "NEW\u001b" }, { type: "NEWER" })], {
      onDiagnostic: undefined,
    });
    await thread.run();
    await thread.run();
    expect(warn.mock.calls.flat()).toEqual(Array(2).fill(expect.stringContaining('"NEW\\u001b"')));
    warn.mockRestore();
  });

  test.each([
    [{ peerVersion: "old" }, "peerVersion"],
    [{ limits: { depht: 3 } }, "limits.depht"],
    [{ limits: { depth: Number.NaN } }, "limits.depth"],
    [{ url: "/a", transport() {} }, "not both"],
    [{ encoding: "protobuf" }, "encoding"],
    [{ messages: [null] }, "messages"],
  ])("is refused the options %j", (options, words) => {
    expect(() => new Thread(options as any)).toThrow(
      expect.objectContaining({ code: "invalid-option", message: expect.stringContaining(words) }),
    );
  });
});

describe("middleware", () => {
  test("changes the input but not the history, and sees events that the application never does", async () => {
    const { thread, inputs, warnings } = scripted([wholeRun({ type: "VENDOR_SAYS", text: "a" })], {
      messages: [user],
      middleware: [
        {
          input(input) {
            input.messages[0]!.content = "Hello";
            return input;
          },
          event: (event, emit) =>
            (event.type === "VENDOR_SAYS" ? says("m1", event.text as string) : [event]).forEach(emit),
        },
        { event: (event, emit) => emit(event.delta ? { ...event, delta: `${event.delta}!` } : event) },
      ],
    });
    await thread.run();
    expect([inputs[0].messages[0].content, contents(thread), warnings()]).toEqual([
      "Hello",
      ["Hi", "a!"],
      [],
    ]);
  });

  test("fails the run when it throws", async () => {
    const cause = new Error("no");
    const event = () => {
      throw cause;
    };
    const { thread } = scripted([wholeRun()], { middleware: [{ event }] });
    expect(await rejection(thread.run())).toMatchObject({ code: "callback-failed", cause });
  });
});

describe("a rejection", () => {
  test.each([
    [[RUN_STARTED, { type: "TEXT_MESSAGE_START", message_id: "m" }], 'Spell "message_id" as "messageId"'],
    [[RUN_STARTED, { type: "TEXT_MESSAGE_CHUNK", message_id: "m" }], 'Spell "message_id" as "messageId"'],
    [[{ ...RUN_STARTED, type: "RunStarted" }], 'Spell "RunStarted" as "RUN_STARTED"'],
    [[{ ...RUN_STARTED, timestamp: null }], "lenient: true"],
    [[{ error: { message: "rate limited" } }], "rate limited"],
    [[RUN_STARTED, { type: "RUN_ERROR", message: "quota used up" }, RUN_FINISHED], "quota used up"],
  ])("of %j says %s", async (events, words) => {
    expect((await rejection(scripted([events]).thread.run())).message).toContain(words);
  });

  test("of frames that lack their blank lines says so", async () => {
    const { thread } = scripted([inReads([sse(wholeRun()).replaceAll("\n\n", "\n")])]);
    expect((await rejection(thread.run())).message).toContain("blank line");
  });

  test("names the rule, the event and the path", async () => {
    const { thread } = scripted([wholeRun({ type: "NEW" }, { type: "STEP_STARTED", stepName: 1 })]);
    expect(await rejection(thread.run())).toMatchObject({
      code: "invalid-event",
      rule: "PROC-6",
      eventIndex: 2,
      path: "/stepName",
    });
  });
});

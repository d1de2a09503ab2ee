// The limits on one event, and on what is open at once. Each is tried at the value that admits and one below.
import { expect, test } from "vitest";
import { Thread } from "../../src/index.js";
import {
  answered,
  asked,
  call,
  calling,
  custom,
  encodings,
  expectAdmitted,
  expectRefused,
  finished,
  history,
  play,
  run,
  started,
  state,
  text,
  threadOn,
} from "./support.js";

const nested = (levels: number) => JSON.parse("[".repeat(levels) + "]".repeat(levels));
const parts = (...texts: string[]) => ({ ...asked, content: texts.map((text) => ({ type: "text", text })) });

for (const encoding of encodings) {
  for (const [what, depth, event] of [
    ["an event's own list", 4, history(parts())],
    ["an event's own objects", 6, history(calling)],
    ["own fields and then free JSON", 8, history({ ...asked, metadata: { "acme.x": { a: [{ b: [] }] } } })],
    ["free JSON alone", 21, state(nested(20))],
  ] as const) {
    test(`limits.depth counts ${what} (${encoding})`, async () => {
      expectAdmitted(await play(run(event), { limits: { depth } }, encoding), run(event));
      const refused = await play(run(event), { limits: { depth: depth - 1 } }, encoding);
      expectRefused(refused, [started], "PROC-14", "limits.depth");
    });
  }

  test(`limits.entries counts keys and elements (${encoding})`, async () => {
    const event = history(parts("Hi"), calling, answered);
    const admitted = await play(run(event), { limits: { entries: 24 } }, encoding);
    expectAdmitted(admitted, run(event));
    expect(admitted.after.messages).toEqual(event.messages);
    const refused = await play(run(event), { limits: { entries: 23 } }, encoding);
    expectRefused(refused, [started], "PROC-15", "limits.entries");
  });

  test(`an event that fills limits.entries part of the way through is refused (${encoding})`, async () => {
    const refused = await play(run(history(parts("Hi", "Ho"))), { limits: { entries: 8 } }, encoding);
    expectRefused(refused, [started], "PROC-15", "limits.entries");
  });

  test(`a list that is longer than limits.entries is refused (${encoding})`, async () => {
    const event = history(...Array.from({ length: 14 }, (_, index) => ({ ...asked, id: `u${index}` })));
    for (const entries of [12, 30]) {
      expectRefused(
        await play(run(event), { limits: { entries } }, encoding),
        [started],
        "PROC-15",
        "limits.entries",
      );
    }
  });

  test(`limits.open counts items of every kind, and only while they are open (${encoding})`, async () => {
    const fourOpen = [
      ...text("m0"),
      ...call("c0"),
      { type: "STEP_STARTED", stepName: "warm" },
      { type: "STEP_FINISHED", stepName: "warm" },
      { type: "SUBAGENT_STARTED", subagentRunId: "s2", name: "editor" },
      { type: "SUBAGENT_FINISHED", subagentRunId: "s2" },
      { type: "SUBAGENT_STARTED", subagentRunId: "s3", name: "critic" },
      { type: "SUBAGENT_ERROR", subagentRunId: "s3", message: "No sources" },
      { type: "SUBAGENT_STARTED", subagentRunId: "s1", name: "scout" },
      { type: "STEP_STARTED", stepName: "plan" },
      { type: "REASONING_MESSAGE_START", messageId: "k1", role: "reasoning" },
      { type: "TOOL_CALL_START", toolCallId: "c1", toolCallName: "lookup" },
    ];
    const events = run(
      ...fourOpen,
      ...text("m1"),
      { type: "TOOL_CALL_END", toolCallId: "c1" },
      { type: "REASONING_MESSAGE_END", messageId: "k1" },
      { type: "STEP_FINISHED", stepName: "plan" },
      { type: "SUBAGENT_FINISHED", subagentRunId: "s1" },
    );
    expectAdmitted(await play(events, { limits: { open: 5 } }, encoding), events);
    const refused = await play(events, { limits: { open: 4 } }, encoding);
    expectRefused(refused, [started, ...fourOpen], "PROC-14", "limits.open");
  });
}

test("what a failed run left open does not count against limits.open in the next", async () => {
  const step = { type: "STEP_STARTED", stepName: "plan" };
  const failed = [{ ...started, runId: "r0" }, step, text("m0")[0]!, { type: "RUN_ERROR", message: "Busy" }];
  const events = [...failed, ...run(step, ...text("m1"), { ...step, type: "STEP_FINISHED" })];
  expectAdmitted(await play(events, { limits: { open: 2 } }), events);
});

test("by default an event may nest 512 levels deep", async () => {
  expectAdmitted(await play(run(custom(nested(511)))), run(custom(nested(511))));
  expectRefused(await play(run(custom(nested(512)))), [started], "PROC-14", "limits.depth", "512");
});

test("free JSON does not count towards limits.entries, even in an event that has to be stripped", async () => {
  const event = state(Array.from({ length: 40 }, (_, index) => index));
  const played = await play(run({ ...event, origin: "cache" }), { limits: { entries: 30 } });
  expectAdmitted(played, run(event), ["unknown-property"]);
  expect(played.after.state).toEqual(event.snapshot);
});

test("what came in within limits.depth can be sent back, although the input wraps it deeper", async () => {
  const metadata = { "acme.x": [[]] };
  const { play } = threadOn("sse", { limits: { depth: 4 } });
  const [start, , end] = call("c1");
  const result = { type: "TOOL_CALL_RESULT", messageId: "o1", toolCallId: "c1", content: "found" };
  await play(run({ ...start, parentMessageId: "m1", metadata }, end!, result));
  const next = await play(run());
  expectAdmitted(next, [started, finished]);
  expect(next.input.messages[0].toolCalls[0].metadata).toEqual(metadata);
});

test("a history that can be sent can be restored, with a null in it and under a low limits.depth", async () => {
  const { thread, options, play } = threadOn("sse", {
    limits: { depth: 4 },
    messages: [{ ...asked, name: null as any }],
  });
  const { id: _id, messages: _messages, ...settings } = options;
  const restore = () => Thread.restore(JSON.parse(JSON.stringify(thread)), settings);
  expect(restore).not.toThrow();
  const played = await play(run(), restore());
  expectAdmitted(played, run());
  expect(played.input.messages).toEqual([asked]);
});

import { describe, expect, test } from "vitest";
// By path: the client depends on this package, so it cannot be a dependency of it.
import { Thread } from "../../client/src/index.js";

async function run(events: object[], options: object) {
  const warnings: string[] = [];
  const delivered: any[] = [];
  const thread = new Thread({
    ...options,
    id: "t",
    onDiagnostic: ({ level, code }) => level === "warning" && warnings.push(code),
    async *transport() {
      yield { type: "RUN_STARTED", threadId: "t", runId: "r" };
      yield* events;
      yield { type: "RUN_FINISHED", threadId: "t", runId: "r" };
    },
  });
  const { outcome } = await thread.run({ runId: "r", onEvent: (event) => void delivered.push(event) });
  const texts = thread.messages.map(({ role, content }) => `${role}: ${content}`);
  return { outcome: outcome.type, texts, warnings, delivered, snapshot: thread.getSnapshot() };
}

describe("parallel subagents behind the 0.0.57 cutoff", () => {
  const both = (event: object) => ["a", "b"].map((subagentRunId) => ({ ...event, subagentRunId }));
  const chunk = (subagentRunId: string, delta: string, messageId?: string) => ({
    type: "TEXT_MESSAGE_CHUNK",
    subagentRunId,
    delta,
    ...(messageId && { messageId }),
  });
  const chunks = [chunk("a", "one ", "m1"), chunk("b", "uno ", "m2"), chunk("a", "two"), chunk("b", "dos")];

  test.each([
    ["interleaved chunks", chunks],
    [
      "steps of one name",
      [
        ...both({ type: "STEP_STARTED", stepName: "s" }),
        ...chunks,
        ...both({ type: "STEP_FINISHED", stepName: "s" }),
      ],
    ],
  ])("%s give the same texts and outcome as without it", async (_, work) => {
    const events = [
      ...both({ type: "SUBAGENT_STARTED", name: "n" }),
      ...work,
      ...both({ type: "SUBAGENT_FINISHED" }),
    ];
    const [current, downgraded] = [await run(events, {}), await run(events, { peerVersion: "0.0.57" })];

    const ending = { outcome: "success", texts: ["assistant: one two", "assistant: uno dos"] };
    expect(current).toMatchObject({ ...ending, warnings: [] });
    expect(downgraded).toMatchObject({ ...ending, warnings: Array(4).fill("era-loss") });
    expect(JSON.stringify(current.snapshot.messages)).toContain("subagentRunId");
    expect(JSON.stringify([downgraded.delivered, downgraded.snapshot.messages])).not.toMatch(/subagent/i);
  });
});

describe("THINKING_* events that middleware makes", () => {
  const thinking = [
    { type: "THINKING_START" },
    { type: "THINKING_TEXT_MESSAGE_START" },
    { type: "THINKING_TEXT_MESSAGE_CONTENT", delta: "Hmm" },
    { type: "THINKING_TEXT_MESSAGE_END" },
    { type: "THINKING_END" },
  ];
  const event = (event: any, emit: (event: unknown) => void) => {
    for (const made of event.type === "CUSTOM" ? thinking : [event]) emit(made);
  };
  const think = (peerVersion: string) =>
    run([{ type: "CUSTOM", name: "think", value: 1 }], { peerVersion, middleware: [{ event }] });

  test("are translated for 0.0.45", async () => {
    expect(await think("0.0.45")).toMatchObject({
      texts: ["reasoning: Hmm"],
      warnings: Array(5).fill("retired-event"),
    });
  });

  test("are unknown events for 0.0.46", async () => {
    expect(await think("0.0.46")).toMatchObject({ texts: [], warnings: Array(5).fill("unknown-event") });
  });
});

test("an unreadable peerVersion is an error at construction", () => {
  expect(() => new Thread({ url: "http://127.0.0.1/", peerVersion: "latest" })).toThrow(
    expect.objectContaining({ code: "invalid-option", message: expect.stringContaining("peerVersion") }),
  );
});

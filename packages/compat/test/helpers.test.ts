import * as encoder from "@ag-ui/encoder";
import { expect, test } from "vitest";
import { call, compat, FINISH, muteConsole, START, same, text, user } from "./both.js";

muteConsole();

const parts = [
  { type: "text", text: "a" },
  { type: "image", source: { type: "url", value: "u" } },
  { type: "text", text: "b" },
];
const interrupts = [
  { id: "a", reason: "ask" },
  { id: "b", reason: "ask" },
];
const labels = { provider: "p", model: "m" };
const snapshot = (scope?, messages: unknown[] = []) => ({
  type: "MESSAGES_SNAPSHOT",
  messages,
  metadata: { own: 1, ...(scope && { "@ag-ui/client": scope }) },
});
const activity = { id: "a", role: "activity", activityType: "plan", content: {} };
const patch = (path) => ({ type: "STATE_DELTA", delta: [{ op: "add", path, value: 1 }] });
const raw = { type: "RAW", event: 1 };
const [a, c] = [text("a", "1", "2"), call("c", "f", "{", "}")];

const cases = {
  contentToText: [[parts], ["a"], [undefined]],
  contentHasMedia: [[parts], [parts.slice(0, 1)], ["a"], [undefined]],
  mergeMetadata: [[], [{ a: 1 }], [undefined, { a: null }], [{ a: { b: 1 }, c: 1 }, { a: { d: 1 } }]],
  aggregateTokenUsage: [
    [[]],
    [[{ ...labels, inputTokens: 1 }, { inputTokens: 2 }, { ...labels, inputTokens: 3, reasoningTokens: 0 }]],
  ],
  tokenUsageFromAiSdkUsage: [
    [undefined, labels],
    [{ inputTokens: "3", outputTokens: Number.NaN }, labels],
    [{ inputTokens: 1, outputTokens: 2, totalTokens: 3, reasoningTokens: 0, cachedInputTokens: 1 }, {}],
    [
      {
        inputTokenDetails: { cacheReadTokens: 2, cacheWriteTokens: 3 },
        outputTokenDetails: { reasoningTokens: 4 },
      },
      labels,
    ],
  ],
  tokenUsageFromLangChainMetadata: [
    [{}, labels],
    [
      {
        input_tokens: 9,
        output_tokens: 2,
        total_tokens: 11,
        input_token_details: { cache_read: 1, cache_creation: 2 },
        output_token_details: { reasoning: 1 },
      },
      labels,
    ],
  ],
  buildResumeArray: [
    [
      interrupts,
      { b: { status: "cancelled", payload: 1, metadata: { x: 1 } }, a: { status: "resolved", payload: 0 } },
    ],
    [interrupts, { a: { status: "cancelled" } }],
    [[], { a: { status: "cancelled" } }],
    [[{ id: "constructor", reason: "ask" }], {}],
  ],
  isInterruptExpired: [
    [{}],
    [{ expiresAt: "soon" }],
    [{ expiresAt: "2000-01-01" }],
    [{ expiresAt: "2000-01-01" }, new Date(0)],
  ],
  getRunOutcome: [[FINISH], [{ ...FINISH, outcome: { type: "cancelled" } }]],
  isRecognizedEvent: [[raw], [{ type: "THINKING_START" }], [{ type: "constructor" }]],
  omitOptionalNulls: [
    [{ type: "RAW", event: null, source: null, own: null }, "Event"],
    [
      {
        ...FINISH,
        result: { a: null },
        usage: [{ model: null }],
        outcome: { type: "success", pendingToolCallIds: null },
      },
      "Event",
    ],
    [
      {
        threadId: "t",
        state: null,
        messages: [{ ...user("u"), name: null, content: [{ ...parts[0], id: null }] }],
      },
      "RunAgentInput",
    ],
  ],
  enforceOutgoingInput: [
    [{ threadId: "t", runId: "r", messages: [], parentRunId: null, own: 1 }],
    [{ threadId: 1 }],
  ],
  authoritativeActivityTypes: [
    [snapshot()],
    [snapshot({ authoritativeActivityTypes: null })],
    [snapshot({ authoritativeActivityTypes: 3 })],
  ],
  withAuthoritativeActivityTypes: [
    [snapshot(), ["a", "a"]],
    [snapshot(undefined, [activity]), ["a"]],
    [snapshot({ own: 1, authoritativeActivityTypes: ["b"] }, [activity]), ["a"]],
    [snapshot({ authoritativeActivityTypes: null }), ["a"]],
  ],
  resolveAgentDebugConfig: [
    [undefined],
    [true],
    [{}],
    [{ events: false }],
    [{ events: false, lifecycle: false, verbose: true }],
  ],
  structuredClone_: [
    [undefined],
    [{ at: new Date(0), set: new Set([1]), list: [{ a: undefined }] }],
    [JSON.parse('{"__proto__":{"a":1}}')],
  ],
  compactEvents: [
    [
      [
        START,
        a[0],
        { ...a[1], metadata: { x: 1 } },
        raw,
        c[0],
        c[1],
        { ...a[2], metadata: { y: 1 } },
        c[2],
        c[3],
        a[3],
        FINISH,
      ],
    ],
    [[START, ...a.slice(0, 3), raw, { type: "RUN_ERROR", message: "no" }]],
    [[a[0], a[1], snapshot(), a[2], a[3]]],
    [
      [
        START,
        patch("/z"),
        { type: "STATE_SNAPSHOT", snapshot: {} },
        patch("/no/such"),
        patch("/a"),
        raw,
        FINISH,
        START,
        patch("/b"),
        raw,
        FINISH,
      ],
    ],
  ],
};

test.each(Object.entries(cases))("%s answers as the published one does", async (name, calls) => {
  const answers = await same((api) =>
    calls.map((args) => {
      try {
        return { value: api[name](...structuredClone(args)) };
      } catch (error: any) {
        return { thrown: error.name };
      }
    }),
  );
  expect(answers.some(({ value }) => value)).toBe(true);
});

test("structuredClone_ copies a cycle", () => {
  const cycle: any = {};
  cycle.self = cycle;
  const copy = compat.structuredClone_(cycle);
  expect([copy === cycle, copy.self === copy]).toEqual([false, true]);
});

test.each([
  undefined,
  "text/event-stream",
  "*/*",
  compat.AGUI_MEDIA_TYPE,
  `${compat.AGUI_MEDIA_TYPE};q=0, */*`,
])("EventEncoder writes the same bytes for Accept: %s", (accept) => {
  const event: any = { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: "é\n", parentMessageId: null };
  const [ours, theirs] = [compat, encoder].map(({ EventEncoder }) => {
    const each = new EventEncoder({ accept });
    return [
      each.getContentType(),
      each.encode(event),
      [...each.encodeProtobuf(event)],
      [...each.encodeBinary(event)],
    ];
  });
  expect(ours).toEqual(theirs);
});

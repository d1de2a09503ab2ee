// The writer refuses just what the checker calls a breach, apart from the two lists below.
import { checkEvents } from "@runwire/checker";
import { WriterError } from "@runwire/server";
import fc from "fast-check";
import { expect, test } from "vitest";
import { input, play } from "./support.js";

/** The checker has a finding, and the writer sends the event. */
const ONLY_FOUND = {
  "PASS-3": "a CUSTOM name with no vendor prefix, which only the agent can choose",
  "META-4": "a metadata key with none",
  "RUN-4": "a waiting call that a resumed agent streams again",
};

/** The protocol allows these, but a client loses data. The writer refuses, and the checker has a note. */
const ONLY_REFUSED = {
  "PROC-13": "an id of a message that the client has had whole, or has made up for a call",
  "TEXT-5": "a START that changes the name or tag of an empty message which was never streamed",
  "TEXT-7": "a snapshot that leaves out an open item",
  "TOOL-3": "a call that is started again before its result",
  "TOOL-4": "a parent that is no assistant message",
  "TOOL-5": "a result for a call that is missing, open or answered",
  "REAS-4": "an encrypted value for nothing",
  "ACT-5": "a delta for an activity that was removed, or that only an earlier turn could have sent",
};

const waiting = { id: "c", type: "function", function: { name: "back", arguments: "{}" } };
const question = { id: "u", role: "user", content: "Hi" };
const request = fc.record({
  messages: fc.constantFrom([question], [question, { id: "a", role: "assistant", toolCalls: [waiting] }]),
  tools: fc.constant([{ name: "front", description: "" }]),
  state: fc.constant({ n: 1 }),
});

// Few ids, so that events meet. Most steps are a whole item, so that a run gets somewhere.
const id = fc.constantFrom("a", "b", "c", "u");
const callId = fc.constantFrom("c", "d");
const sometimes = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value);
const tag = sometimes(fc.constant("s"));
const event = (type, fields = {}) => fc.record({ type: fc.constant(type), subagentRunId: tag, ...fields });
const patch = fc.constantFrom("", "/n", "/x").map((path) => [{ op: "replace", path, value: 2 }]);
const plan = { messageId: id, activityType: fc.constant("plan") };
const item = (start, key, ...rest) =>
  fc.tuple(start, fc.constantFrom(1, 3, 3, 3)).map(([first, length]: any) => {
    const follow = (fields) => ({ [key]: first[key], subagentRunId: first.subagentRunId, ...fields });
    return [first, ...rest.map(follow)].slice(0, length);
  });
const message = fc.oneof(
  fc.record({ id, role: fc.constantFrom("assistant", "reasoning"), content: fc.constantFrom("", "y") }),
  fc.record({ id, role: fc.constant("assistant"), toolCalls: fc.constant([waiting]) }),
  fc.record({
    id,
    role: fc.constant("activity"),
    activityType: fc.constant("plan"),
    content: fc.constant({}),
  }),
);
const subagent = [
  { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "n" },
  { type: "SUBAGENT_FINISHED", subagentRunId: "s" },
];
const step = fc.oneof(
  item(
    event("TEXT_MESSAGE_START", { messageId: id, name: sometimes(fc.constant("Bot")) }),
    "messageId",
    { type: "TEXT_MESSAGE_CONTENT", delta: "y" },
    { type: "TEXT_MESSAGE_END" },
  ),
  item(
    event("TOOL_CALL_START", {
      toolCallId: callId,
      toolCallName: fc.constantFrom("front", "back"),
      parentMessageId: sometimes(id),
    }),
    "toolCallId",
    { type: "TOOL_CALL_ARGS", delta: "{}" },
    { type: "TOOL_CALL_END" },
  ),
  fc.subarray(subagent),
  // Chance alone seldom restates a message that has an encrypted value.
  fc.tuple(id, message).map(([entityId, restated]) => [
    { type: "REASONING_ENCRYPTED_VALUE", subtype: "message", entityId, encryptedValue: "x" },
    { type: "MESSAGES_SNAPSHOT", messages: [{ ...restated, id: entityId }] },
  ]),
  ...[
    event("TOOL_CALL_RESULT", {
      toolCallId: callId,
      messageId: fc.constantFrom("r", "q", "a"),
      content: fc.constant(""),
    }),
    event("STATE_DELTA", { delta: patch }),
    event("ACTIVITY_SNAPSHOT", { ...plan, content: fc.constant({ n: 1 }), replace: fc.boolean() }),
    event("ACTIVITY_DELTA", { ...plan, patch }),
    event("REASONING_ENCRYPTED_VALUE", { subtype: fc.constant("message"), entityId: id, encryptedValue: id }),
    event("CUSTOM", {
      name: fc.constantFrom("acme.x", "x"),
      value: id,
      metadata: sometimes(fc.constant({ x: 1 })),
    }),
    fc.record({ type: fc.constant("MESSAGES_SNAPSHOT"), messages: fc.array(message, { maxLength: 2 }) }),
  ].map((one) => fc.tuple(one)),
);
const count = sometimes(fc.integer({ min: 0, max: 3 }));
const ending = fc.record({
  outcome: fc.constantFrom(
    { type: "cancelled" },
    { type: "interrupt", interrupts: [{ id: "i", reason: "ask" }] },
    { type: "interrupt", interrupts: ["one", "two"].map((reason) => ({ id: "i", reason })) },
  ),
  usage: fc.array(fc.record({ inputTokens: fc.nat(3), outputTokens: count, totalTokens: count }), {
    maxLength: 2,
  }),
});

/** The rules that the checker finds broken, and those that it names in a note. */
async function judge(events, fields) {
  const { findings, notes } = await checkEvents(events, { input: { ...input, ...fields } });
  return {
    // A stream that is cut after a refused event has no end, which is not that event's fault.
    found: findings.map(({ rule }) => rule).filter((rule) => rule !== "RUN-7"),
    noted: Object.keys(ONLY_REFUSED).filter((rule) =>
      notes.some(({ message }) => message.includes(`(${rule})`)),
    ),
  };
}

/** What the writer sent, and each refusal with the stream that it prevented. */
async function write(script, { outcome, usage }, fields) {
  const refusals: any[] = [];
  let sent = 1;
  const { events, diagnostics } = await play(({ emit }) => {
    for (const event of script) {
      try {
        emit(event);
        sent++;
      } catch (error) {
        refusals.push({ error, sent, event });
      }
    }
    return { ...outcome, usage };
  }, fields);
  for (const { error } of refusals) expect(error).toBeInstanceOf(WriterError);
  const finished = { type: "RUN_FINISHED", threadId: "t", runId: "r", outcome, usage };
  if (diagnostics.length > 0) refusals.push({ error: diagnostics[0], sent, event: finished });
  const refused = refusals.map(({ error, sent, event }) => ({
    rule: error.rule,
    stream: [...events.slice(0, sent), event],
  }));
  return { events, refused };
}

test("the writer refuses just what the checker finds, but for the listed cases", async () => {
  const seen = { onlyFound: new Set(), onlyRefused: new Set(), both: new Set() };
  const script = fc.array(step, { maxLength: 12, size: "max" });
  const property = fc.asyncProperty(script, ending, request, async (steps, end, fields) => {
    const { events, refused } = await write(steps.flat(), end, fields);
    const { found, noted } = await judge(events, fields);
    expect(noted).toEqual([]);
    for (const rule of found) {
      expect(ONLY_FOUND).toHaveProperty(rule);
      seen.onlyFound.add(rule);
    }
    for (const { rule, stream } of refused) {
      const verdict = await judge(stream, fields);
      const isFound = verdict.found.some((other) => !(other in ONLY_FOUND));
      if (!isFound) expect(verdict.noted).toContain(rule);
      seen[isFound ? "both" : "onlyRefused"].add(rule);
    }
  });
  await fc.assert(property, { seed: 19, numRuns: 400 });
  // Each line of the lists is needed, and the runs reach the shared rules.
  expect(seen.onlyFound).toEqual(new Set(Object.keys(ONLY_FOUND)));
  expect(seen.onlyRefused).toEqual(new Set(Object.keys(ONLY_REFUSED)));
  expect([...seen.both]).toEqual(
    expect.arrayContaining([
      "PROC-13",
      "RUN-11",
      "TEXT-5",
      "TOOL-9",
      "REAS-5",
      "STATE-4",
      "ACT-5",
      "SUB-1",
      "INT-1",
    ]),
  );
});

test.each([
  ["SUB-1", [...subagent, { type: "CUSTOM", name: "acme.x", value: 1, subagentRunId: "s" }], []],
  ["RUN-11", [], [{ inputTokens: 7, totalTokens: 5 }]],
])("both object under %s", async (rule, script, usage) => {
  const { refused } = await write(script, { outcome: { type: "cancelled" }, usage }, {});
  expect(refused).toMatchObject([{ rule }]);
  expect((await judge(refused[0].stream, {})).found).toEqual([rule]);
});

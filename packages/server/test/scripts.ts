// Random agents: the calls that they make, legal or not, and how they end.
import { events, json, mutated } from "@runwire/testkit/events";
import fc from "fast-check";
import { success } from "./support.js";

// Few ids, so that calls meet: reopen, collide, and refer to each other. "u" is in the history.
const id = fc.constantFrom("a", "b", "c", "d", "u");
const delta = fc.constantFrom("x", "", "\ud83d", "\ude00", "é\n\n", "{}");
const deltas = fc.array(delta, { maxLength: 3 });
const name = fc.constantFrom("front", "back");
const rarely = (values) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, values);
const tag = fc.constantFrom("s", "s", "z");
const value = json();
const patch = fc.array(
  fc.record({
    op: fc.constantFrom("add", "add", "replace", "test"),
    path: fc.constantFrom("", "/n", "/n/0"),
    value,
  }),
  { maxLength: 2 },
);
const message = fc.record({
  id,
  role: fc.constantFrom("user", "assistant", "reasoning"),
  content: fc.constantFrom("", "y"),
});
const event = (types, fields) =>
  fc.record({ type: fc.constantFrom(...types.split(" ")), subagentRunId: rarely(tag), ...fields });

const likelyEvent = fc.oneof(
  event("TEXT_MESSAGE_START TEXT_MESSAGE_END REASONING_START REASONING_END REASONING_MESSAGE_END", {
    messageId: id,
  }),
  event("REASONING_MESSAGE_START", { messageId: id, role: fc.constant("reasoning") }),
  event("TEXT_MESSAGE_CONTENT REASONING_MESSAGE_CONTENT", { messageId: id, delta }),
  event("TEXT_MESSAGE_CHUNK REASONING_MESSAGE_CHUNK", {
    messageId: fc.option(id, { nil: undefined }),
    delta,
  }),
  event("TOOL_CALL_START TOOL_CALL_CHUNK", {
    toolCallId: id,
    toolCallName: name,
    parentMessageId: rarely(id),
  }),
  event("TOOL_CALL_ARGS TOOL_CALL_CHUNK", { toolCallId: id, delta }),
  event("TOOL_CALL_END", { toolCallId: id }),
  event("STEP_STARTED STEP_FINISHED", { stepName: name }),
  event("STATE_DELTA", { delta: patch }),
  event("ACTIVITY_SNAPSHOT", {
    messageId: id,
    activityType: name,
    content: fc.constant({}),
    replace: fc.boolean(),
  }),
  event("ACTIVITY_DELTA", { messageId: id, activityType: name, patch }),
  event("REASONING_ENCRYPTED_VALUE", {
    subtype: fc.constantFrom("message", "tool-call"),
    entityId: id,
    encryptedValue: delta,
  }),
  event("SUBAGENT_STARTED", { subagentRunId: tag, name, parentSubagentRunId: rarely(tag) }),
  event("SUBAGENT_FINISHED", { subagentRunId: tag }),
  fc.record({ type: fc.constant("MESSAGES_SNAPSHOT"), messages: fc.array(message, { maxLength: 3 }) }),
);

const method = (key, ...args) => fc.tuple(fc.constant(key), ...args);
export const calls = fc.array(
  fc.oneof(
    { arbitrary: method("emit", likelyEvent), weight: 8 },
    method("emit", fc.oneof(events(), mutated(events()))),
    method("text", deltas, fc.record({ messageId: id, subagentRunId: rarely(tag) })),
    method("reasoning", deltas, fc.record({ messageId: id, subagentRunId: rarely(tag) })),
    method("toolCall", name, deltas, fc.record({ toolCallId: id, parentMessageId: rarely(id) })),
    method("toolResult", id, delta, fc.record({ messageId: fc.constantFrom("r1", "r2", "a") })),
    method("setState", value),
  ),
  { maxLength: 25, size: "max" },
);
export const ending = fc.constantFrom(
  success,
  success,
  { type: "cancelled" },
  { type: "error", message: "no" },
  undefined,
  {
    type: "interrupt",
    interrupts: [{ id: "i", reason: "approval" }],
  },
);

export const history = [{ id: "u", role: "user" as const, content: "Hi" }];
export const tools = [{ name: "front", description: "" }];

// What a stream can be about. Each topic has a move, which sends the next event or few of that topic.
import { familyOf } from "@runwire/protocol/internal";
import type { Json } from "./case.js";
import { chunkMove, explicitMove, ITEMS, type ItemFamily } from "./items.js";
import { patched } from "./patches.js";
import type { Producer } from "./producer.js";

export interface Topic {
  /** The event types that the move sends. */
  types: string[];
  /** How often the topic is chosen, beside the others. */
  weight: number;
  move(producer: Producer): void;
}

/** Closes an open thing of this family half of the time, and says whether it did. */
function closesOne(producer: Producer, family: string): boolean {
  const open = producer.openOf(family);
  if (open.length === 0 || producer.random.chance(0.5)) return false;
  producer.close(producer.random.pick(open));
  return true;
}

function result(producer: Producer): void {
  const { ids, random } = producer;
  if (ids.usedAs("call").length === 0 && random.chance(0.8)) explicitMove(producer, ITEMS.call);
  const messageId = ids.opening("result");
  const subagentRunId = producer.anyTag();
  producer.owners.set(messageId, subagentRunId);
  producer.emit("TOOL_CALL_RESULT", { messageId, subagentRunId });
}

function span(producer: Producer): void {
  const messageId = producer.ids.opening("reasoning");
  if (closesOne(producer, "span") || producer.isOpen("span", messageId)) return;
  producer.emit("REASONING_START", { messageId, subagentRunId: producer.claim(messageId) });
  const close = (): Json =>
    producer.emit("REASONING_END", { messageId, subagentRunId: producer.tagOf(messageId) });
  producer.open.push({ family: "span", id: messageId, close });
}

function encryptedValue(producer: Producer): void {
  const { ids, random } = producer;
  const kinds = ["call", "message", "reasoning", "result", "activity"] as const;
  const kind = random.shuffled(kinds).find((each) => ids.usedAs(each).length > 0) ?? "message";
  const entityId = ids.reference(kind);
  const fitting = kind === "call" ? "tool-call" : "message";
  const subtype = random.chance(0.9) ? { subtype: fitting } : {};
  producer.emit("REASONING_ENCRYPTED_VALUE", {
    ...subtype,
    entityId,
    subagentRunId: producer.tagOf(entityId),
  });
}

/** States that a careless client takes for none. */
const FALSY = [null, false, 0, ""];

function state(producer: Producer): void {
  const { random, filler } = producer;
  const isEmpty = JSON.stringify(producer.state) === "{}";
  if (random.chance(isEmpty ? 0.8 : 0.15)) {
    producer.state = random.chance(0.7)
      ? filler.values.object(3)
      : random.pick([filler.values.json(), random.pick(FALSY)]);
    producer.emit("STATE_SNAPSHOT", { snapshot: producer.state });
    return;
  }
  const delta = filler.patches.for(producer.state);
  producer.state = patched(producer.state, delta);
  producer.emit("STATE_DELTA", { delta });
}

function activity(producer: Producer): void {
  const { random, filler, ids, activities } = producer;
  const messageId = ids.reference("activity");
  const held = activities.get(messageId);
  if (random.chance(held === undefined ? 0.1 : 0.6)) {
    const patch = filler.patches.for(held ?? {});
    if (held !== undefined) activities.set(messageId, patched(held, patch));
    producer.emit("ACTIVITY_DELTA", { messageId, patch, subagentRunId: producer.tagOf(messageId) });
    return;
  }
  const replace = random.pick([undefined, undefined, true, false]);
  const isIgnored = replace === false && held !== undefined;
  const subagentRunId = isIgnored ? producer.claim(messageId) : producer.anyTag();
  const { content } = producer.emit("ACTIVITY_SNAPSHOT", { messageId, replace, subagentRunId });
  if (isIgnored) return;
  activities.set(messageId, content);
  producer.owners.set(messageId, subagentRunId);
}

/** What a snapshot's metadata can say of the activities that it speaks for, rightly or not (SNAP-4). */
const ACTIVITY_SCOPES = [
  ...[null, [], ["plan"], ["plan", "search"], "plan", ["plan", 1]].map((authoritativeActivityTypes) => ({
    authoritativeActivityTypes,
  })),
  {},
  "plan",
];

function messagesSnapshot(producer: Producer): void {
  const { random } = producer;
  const hasScope = random.chance(producer.activities.size > 0 ? 0.6 : 0.1);
  const given = hasScope ? { metadata: { "@ag-ui/client": random.pick(ACTIVITY_SCOPES) } } : {};
  producer.hold(producer.emit("MESSAGES_SNAPSHOT", given).messages as Json[]);
}

/** Calls and results of one or two ids in any order, for the regrouping of SNAP-5, which chance seldom reaches. */
function tangledHistory(producer: Producer): void {
  const { random, ids } = producer;
  const callIds = random.several(1, 2, () => ids.reference("call"));
  const messages = random.several(3, 8, (): Json => {
    const role = random.pick(["assistant", "assistant", "tool", "tool", "tool", "user", "reasoning"]);
    const [id, callId] = [ids.fresh("message"), random.pick(callIds)];
    if (role === "tool") return { id, role, toolCallId: callId, content: "a" };
    if (role !== "assistant") return { id, role, content: "a" };
    return {
      id,
      role,
      toolCalls: [{ id: callId, type: "function", function: { name: "find", arguments: "{}" } }],
    };
  });
  producer.hold(producer.emit("MESSAGES_SNAPSHOT", { messages }).messages as Json[]);
}

function step(producer: Producer): void {
  const fields = { stepName: producer.ids.reference("step"), subagentRunId: producer.anyTag() };
  // A step is known by its name and its tag together (STEP-1).
  const id = JSON.stringify(fields);
  if (closesOne(producer, "step") || producer.isOpen("step", id)) return;
  producer.emit("STEP_STARTED", fields);
  producer.open.push({ family: "step", id, close: () => producer.emit("STEP_FINISHED", fields) });
}

function subagent(producer: Producer): void {
  const { random, announced, ids } = producer;
  if (closesOne(producer, "subagent")) return;
  const wanted = ids.reference("subagent");
  const subagentRunId = announced.has(wanted) ? ids.fresh("subagent") : wanted;
  const parentSubagentRunId = random.pick([undefined, ...announced]);
  announced.add(subagentRunId);
  producer.emit("SUBAGENT_STARTED", { subagentRunId, parentSubagentRunId });
  const ending = random.chance(0.7) ? "SUBAGENT_FINISHED" : "SUBAGENT_ERROR";
  producer.open.push({
    family: "subagent",
    id: subagentRunId,
    close: () => producer.emit(ending, { subagentRunId }),
  });
}

/** The retired events that every client translates (VER-11). The proto no longer has their shapes. */
function thinking(producer: Producer): void {
  const { random, filler } = producer;
  const hasSpan = random.chance(0.6);
  if (hasSpan) producer.send({ type: "THINKING_START", ...(random.chance(0.5) && { title: "Plan" }) });
  random.several(hasSpan ? 0 : 1, 2, () => {
    producer.send({ type: "THINKING_TEXT_MESSAGE_START" });
    random.several(0, 2, () =>
      producer.send({ type: "THINKING_TEXT_MESSAGE_CONTENT", delta: filler.values.text() }),
    );
    producer.send({ type: "THINKING_TEXT_MESSAGE_END" });
  });
  if (hasSpan) producer.send({ type: "THINKING_END" });
}

function explicitTypes({ opens, continues, closes }: ItemFamily): string[] {
  return [opens, continues, closes];
}

const SPAN_TYPES = ["REASONING_START", "REASONING_END"];

// biome-ignore format: a table
const TOPICS: Topic[] = [
  { weight: 4, move: (producer) => explicitMove(producer, ITEMS.text),      types: explicitTypes(ITEMS.text) },
  { weight: 2, move: (producer) => explicitMove(producer, ITEMS.reasoning), types: explicitTypes(ITEMS.reasoning) },
  { weight: 5, move: (producer) => explicitMove(producer, ITEMS.call),      types: explicitTypes(ITEMS.call) },
  { weight: 3, move: (producer) => chunkMove(producer, ITEMS.text),         types: ["TEXT_MESSAGE_CHUNK"] },
  { weight: 2, move: (producer) => chunkMove(producer, ITEMS.reasoning),    types: ["REASONING_MESSAGE_CHUNK"] },
  { weight: 3, move: (producer) => chunkMove(producer, ITEMS.call),         types: ["TOOL_CALL_CHUNK"] },
  { weight: 4, move: result,           types: ["TOOL_CALL_RESULT", ...explicitTypes(ITEMS.call)] },
  { weight: 1, move: span,             types: SPAN_TYPES },
  { weight: 3, move: encryptedValue,   types: ["REASONING_ENCRYPTED_VALUE"] },
  { weight: 6, move: state,            types: ["STATE_SNAPSHOT", "STATE_DELTA"] },
  { weight: 4, move: activity,         types: ["ACTIVITY_SNAPSHOT", "ACTIVITY_DELTA"] },
  { weight: 4, move: messagesSnapshot, types: ["MESSAGES_SNAPSHOT"] },
  { weight: 2, move: tangledHistory,   types: ["MESSAGES_SNAPSHOT"] },
  { weight: 1, move: step,             types: ["STEP_STARTED", "STEP_FINISHED"] },
  { weight: 2, move: subagent,         types: ["SUBAGENT_STARTED", "SUBAGENT_FINISHED", "SUBAGENT_ERROR"] },
  { weight: 1, move: thinking,         types: [...SPAN_TYPES, ...explicitTypes(ITEMS.reasoning)] },
];

/**
 * The topics that these event types allow. A type that no such topic sends is a topic by itself, filled from its
 * shape: that is how `CUSTOM`, `RAW` and any newly appended event are explored.
 */
export function topicsFor(types: readonly string[]): Topic[] {
  const known = TOPICS.filter((topic) => topic.types.every((type) => types.includes(type)));
  const others = types.filter(
    (type) => familyOf(type) !== "run" && !known.some((topic) => topic.types.includes(type)),
  );
  return [
    ...known,
    ...others.map((type): Topic => ({ weight: 1, types: [type], move: (producer) => producer.emit(type) })),
  ];
}

// A thread's messages and state with what its run has open, and the events that restate them.

import { type ExpandedEvent, FAMILIES, familyOf, isEqual, roleOf } from "@runwire/core";
import { callsOf, type Fold } from "@runwire/core/fold";
import type { Message, MessagesSnapshotEvent, ToolCallStartEvent, ToolMessage } from "@runwire/protocol";
import { createFold, UNHEARD } from "../ending.js";

/** An event that opens or closes something, read by the key that its family names. */
type Bracket = ExpandedEvent & Record<string, string | undefined>;

/** The characters of one restated delta: far below any frame limit, however long the text has grown. */
const PIECE = /[\s\S]{1,32768}/gu;

/** A message with open items, and the part of the thread that comes before them. */
interface Cut {
  readonly before: readonly Message[];
  readonly events: readonly ExpandedEvent[];
}

export class Transcript {
  readonly fold: Fold = createFold();
  /** The opening event of everything that is open, in the order of opening. */
  readonly #open = new Map<string, Bracket>();
  /** All of the run's subagent events: a later subagent may name one that has ended as its parent (SUB-5). */
  readonly #subagents: ExpandedEvent[] = [];

  /** A run begins, and nothing is open. `kept` takes the place of the history, if it does not all stay. */
  begin(kept: readonly Message[] | undefined, added: readonly Message[]): void {
    const { fold } = this;
    this.#open.clear();
    this.#subagents.length = 0;
    fold.begin(UNHEARD);
    if (kept) fold.setMessages(kept);
    for (const message of added) {
      const slots = message.role === "tool" ? fold.history.slots.get(message.toolCallId) : undefined;
      const slot = slots?.findLast(({ result }) => !result);
      if (slot) fold.history.addResult(slot, message as ToolMessage);
      else fold.history.add(message);
    }
  }

  /** Takes any event but those that start and end a run. It freezes the event's data and keeps it. */
  apply(event: ExpandedEvent): void {
    this.fold.apply(event);
    const role = roleOf(event.type);
    if (role !== "opens" && role !== "closes") return;
    const { family, id } = itemOf(event as Bracket);
    // A step is known by its tag and name together (STEP-1).
    const key = JSON.stringify([family, id, family === "step" && (event as Bracket).subagentRunId]);
    if (role === "opens") this.#open.set(key, event as Bracket);
    else this.#open.delete(key);
    if (family === "subagent") this.#subagents.push(event);
  }

  /** The events that close everything, the latest first. */
  closers(): ExpandedEvent[] {
    return [...this.#open.values()].reverse().map((opener) => {
      const { family, id } = itemOf(opener);
      const { subagentRunId } = opener;
      const closer =
        family === "subagent"
          ? { type: "SUBAGENT_ERROR", subagentRunId, code: "stopped", message: "The run was stopped." }
          : {
              type: FAMILIES[family].closes,
              [FAMILIES[family].idKey]: id,
              ...(subagentRunId !== undefined && { subagentRunId }),
            };
      return closer as ExpandedEvent;
    });
  }

  /** Snapshots of the state and of the messages that are whole. */
  snapshots(): ExpandedEvent[] {
    const open = this.#openItems();
    const messages = this.fold.messages.flatMap((message) => closedPart(message, open.get(message)) ?? []);
    return [
      { type: "STATE_SNAPSHOT", snapshot: this.fold.state },
      { type: "MESSAGES_SNAPSHOT", messages },
    ];
  }

  /**
   * The events that bring any client to where this transcript is, with the same items open. Their size follows
   * the thread's, not the number of events that made it.
   *
   * A client appends what it does not hold and never reorders (SNAP-3). So a snapshot stops short of the first
   * open item, and if whole messages follow that item, a further snapshot brings them.
   */
  catchUp(): ExpandedEvent[] {
    const { messages, state } = this.fold;
    const cuts = this.#cuts();
    const events: ExpandedEvent[] = [{ type: "STATE_SNAPSHOT", snapshot: state }];
    const client = createFold();
    function send(event: ExpandedEvent): void {
      events.push(event);
      if (cuts.length > 0) client.apply(event);
    }
    function restate(part: readonly Message[]): void {
      if (!isEqual(client.messages, part)) send(snapshotOf(part, messages));
    }

    send(snapshotOf(cuts[0]?.before ?? messages, messages));
    for (const event of this.#subagents) if (roleOf(event.type) === "opens") send(event);
    for (const opener of this.#open.values()) {
      const { family } = itemOf(opener);
      if (family === "step" || family === "reasoning span") send(opener);
    }
    for (const cut of cuts) {
      if (cut !== cuts[0]) restate(cut.before);
      cut.events.forEach(send);
    }
    if (cuts.length > 0) restate(messages);
    // These come last, because a subagent may have ended with an item of its own still open (SUB-11).
    for (const event of this.#subagents) if (roleOf(event.type) === "closes") send(event);
    return events;
  }

  #cuts(): Cut[] {
    const { messages } = this.fold;
    const open = this.#openItems();
    return messages.flatMap((message, index) => {
      const openers = open.get(message);
      if (!openers) return [];
      const closed = closedPart(message, openers);
      // Text first: its START makes the message that the calls then join.
      const ordered = openers.toSorted((a, b) => Number(isCall(a)) - Number(isCall(b)));
      return {
        before: [...messages.slice(0, index), ...(closed ? [closed] : [])],
        events: ordered.flatMap((opener) => streamed(opener, message)),
      };
    });
  }

  /** The opening events of each message that has open text or calls. */
  #openItems(): Map<Message, Bracket[]> {
    const items = new Map<Message, Bracket[]>();
    for (const opener of this.#open.values()) {
      const { family, id } = itemOf(opener);
      const isText = family === "text message" || family === "reasoning message";
      if (!isText && !isCall(opener)) continue;
      const entry = isText ? this.fold.history.entries.get(id) : this.fold.calls.find(id)?.entry;
      if (entry) items.set(entry.message, [...(items.get(entry.message) ?? []), opener]);
    }
    return items;
  }
}

function itemOf(event: Bracket): { family: keyof typeof FAMILIES; id: string } {
  const family = familyOf(event.type) as keyof typeof FAMILIES;
  return { family, id: event[FAMILIES[family].idKey] as string };
}

function isCall(opener: ExpandedEvent): opener is ToolCallStartEvent {
  return opener.type === "TOOL_CALL_START";
}

/** The message without its open items, or undefined if they are all that there is to it. */
function closedPart(message: Message, openers: readonly Bracket[] = []): Message | undefined {
  if (openers.length === 0) return message;
  if (message.role !== "assistant" || !openers.every(isCall)) return undefined;
  const { toolCalls = [], ...rest } = message;
  const closed = toolCalls.filter(({ id }) => !openers.some(({ toolCallId }) => toolCallId === id));
  if (closed.length > 0) return { ...rest, toolCalls: closed };
  return rest.content === undefined ? undefined : rest;
}

/** An open item from its start: its opening event with the metadata merged so far, and its content. */
function streamed(opener: Bracket, message: Message): ExpandedEvent[] {
  const { family, id } = itemOf(opener);
  const { idKey, continues } = FAMILIES[family] as { idKey: string; continues: string };
  const call = isCall(opener) ? callsOf(message).findLast((held) => held.id === id) : undefined;
  const { metadata } = call ?? message;
  const text = call ? call.function.arguments : message.content;
  const tag = opener.subagentRunId !== undefined && { subagentRunId: opener.subagentRunId };
  const pieces = (typeof text === "string" && text.match(PIECE)) || [];
  return [
    // A call names its parent, since a client that holds other calls of this id could not tell which it is.
    { ...opener, ...(call && { parentMessageId: message.id }), ...(metadata && { metadata }) },
    ...pieces.map((delta) => ({ type: continues, [idKey]: id, ...tag, delta })),
  ] as ExpandedEvent[];
}

/**
 * A snapshot of the start of `all`. A client that reconnects would keep the activities that come later, and
 * they would end up ahead of the open item (SNAP-2), so the snapshot tells it to let them go (SNAP-4).
 */
export function snapshotOf(part: readonly Message[], all: readonly Message[]): MessagesSnapshotEvent {
  const later = all
    .slice(part.length)
    .flatMap((message) => (message.role === "activity" ? message.activityType : []));
  const metadata = { "@ag-ui/client": { authoritativeActivityTypes: [...new Set(later)] } };
  return { type: "MESSAGES_SNAPSHOT", messages: [...part], ...(later.length > 0 && { metadata }) };
}

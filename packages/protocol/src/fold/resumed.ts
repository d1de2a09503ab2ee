// A server that resumes a call may restate it under a new parent. In a replay that leaves out the run before,
// that looks like a new call with a reused id, and only its result tells the two apart.
import type { AssistantMessage, Message, ToolCallResultEvent } from "../gen/types.js";
import { isEqual } from "../stream/json.js";
import type { History, Slot } from "./history.js";
import type { CallIdentifier } from "./identify.js";
import { type CallRecord, callAt, repeats, startsAs } from "./records.js";
import { callsOf } from "./regroup.js";

/** The calls that a replay has added, until their results say whether they are new. */
export class ResumedCalls {
  readonly #doubtful = new Map<string, CallRecord>();
  readonly #history: History;
  readonly #identifier: CallIdentifier;

  constructor(history: History, identifier: CallIdentifier) {
    this.#history = history;
    this.#identifier = identifier;
  }

  add(slot: Slot): void {
    if (this.#originalsOf(slot).length > 0) this.#doubtful.set(callAt(slot).id, slot.record);
  }

  /** The calls that have so far only said what an answered one did. */
  get alike(): Slot[] {
    return [...this.#doubtful.keys()]
      .flatMap((id) => this.#find(id) ?? [])
      .filter((slot) => this.#originalsOf(slot).some((original) => startsAs(slot, original)));
  }

  /** Takes a call back if its result is one that the thread holds for the same call. */
  settle({ toolCallId, messageId, content }: ToolCallResultEvent): void {
    const slot = this.#find(toolCallId);
    if (!slot) return;
    this.#doubtful.delete(toolCallId);
    const original = this.#originalsOf(slot).find(
      (held) =>
        held.result?.message.id === messageId &&
        isEqual(held.result.message.content, content) &&
        repeats(callAt(slot), callAt(held)),
    );
    if (!original) return;
    const messages = this.#history.messages.flatMap((message) =>
      message === slot.entry.message ? withoutCall(message, toolCallId) : message,
    );
    this.#history.reset(messages, "agent");
    this.#identifier.ofRun.delete(slot.record);
    this.#identifier.name(original);
  }

  #find(id: string): Slot | undefined {
    return this.#history.slotOf(id, this.#doubtful.get(id));
  }

  /** The answered calls of the same id that the replay has not named. */
  #originalsOf(slot: Slot): Slot[] {
    const slots = this.#history.slots.get(callAt(slot).id) ?? [];
    return slots.filter(({ result, record }) => result && !this.#identifier.named.has(record));
  }
}

/** What is left of a message without one of its calls, if anything is. */
export function withoutCall(message: Message, id: string): Message[] {
  const { toolCalls: _, ...rest } = message as AssistantMessage;
  const toolCalls = callsOf(message).filter((call) => call.id !== id);
  if (toolCalls.length > 0) return [{ ...rest, toolCalls }];
  return rest.content ? [rest] : [];
}

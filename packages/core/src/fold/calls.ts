// Applies the events of tool calls. An id means the last call that has it.
import type {
  ToolCall,
  ToolCallArgsEvent,
  ToolCallEndEvent,
  ToolCallResultEvent,
  ToolCallStartEvent,
  ToolMessage,
} from "@runwire/protocol";
import { freeze, isEqual, parseJson } from "../stream/json.js";
import { quote, type Report } from "../stream/problem.js";
import { carried, replaceCarried } from "./carry.js";
import { type CallSlot, callAt, type Entry, type History } from "./history.js";
import { warnMissing } from "./messages.js";
import { isAnswer, parseArguments } from "./pairs.js";
import { compact, tagOf } from "./text.js";

/** The protocol's result event has no `error`, so a Runwire server puts it in the metadata under this key. */
const ERROR_KEY = "runwire.error";

/** A START that has named a call which exists, and the arguments that have followed it. */
interface Restatement {
  readonly start: ToolCallStartEvent;
  /** The call as it was, if it was over. It can no longer change, so other arguments make another call. */
  readonly settled: ToolCall | undefined;
  text: string;
}

/** Whether this entry, or one below it, is such a one. */
function leadsTo(entry: Entry, isSought: (entry: Entry) => boolean): boolean {
  for (let at: Entry | undefined = entry; at; at = at.next) if (isSought(at)) return true;
  return false;
}

/** Applies the events of tool calls in one stream. */
export class CallWriter {
  /** By id, the first START of each call that this run has started. */
  readonly started: Map<string, ToolCallStartEvent> = new Map();
  readonly #history: History;
  readonly #report: Report;
  /** The ids whose last call an earlier run left to the application. No event tells what became of it. */
  readonly #left = new Set<string>();
  /** The ids whose last call this stream has answered. */
  readonly #answered = new Set<string>();
  /** Restated arguments replace the held ones only at the END, so a cut has nothing to undo. */
  readonly #restatements = new Map<string, Restatement>();
  readonly #reopened = new Set<string>();
  #deltas = 0;

  constructor(history: History, report: Report) {
    this.#history = history;
    this.#report = report;
  }

  /** The call that an id means (CALL-1). */
  find(id: string): CallSlot | undefined {
    return this.#history.slots.get(id)?.at(-1);
  }

  /** The arguments of a call as far as the stream has got with them, if it is restating the call. */
  restatedArguments(id: string): string | undefined {
    return this.#restatements.get(id)?.text;
  }

  /** CALL-2: a START opens a new call, reopens one, or restates one. */
  start(event: ToolCallStartEvent): void {
    const { toolCallId: id, toolCallName: name, parentMessageId: parent } = event;
    const slot = this.find(id);
    const first = this.started.get(id);
    const isOver = !!slot?.result || this.#left.has(id);
    const named = first ? undefined : this.#namedBy(event);
    if (named && (named !== slot || isOver)) {
      this.#restatements.set(id, { start: event, settled: callAt(named), text: "" });
      if (named !== slot) return;
      this.started.set(id, event);
    } else if (!slot || isOver) this.#add(event);
    else {
      if (first?.toolCallName === name && first.parentMessageId === parent) this.#reopened.add(id);
      else this.#restatements.set(id, { start: event, settled: undefined, text: "" });
      if (!first) this.started.set(id, event);
      if (callAt(slot).function.name !== name) this.#rename(slot, name);
    }
    this.#answered.delete(id);
    this.#target(event);
  }

  append(event: ToolCallArgsEvent): void {
    const slot = this.#target(event);
    if (!slot) return;
    const restatement = this.#restatements.get(event.toolCallId);
    if (restatement) {
      restatement.text += event.delta;
      return;
    }
    const call = this.#history.editFunction(slot);
    const before = call.arguments;
    call.arguments = before + event.delta;
    this.#deltas++;
    slot.onDelta?.(before, event.delta);
  }

  end(event: ToolCallEndEvent): void {
    const restatement = this.#restatements.get(event.toolCallId);
    this.#restatements.delete(event.toolCallId);
    if (restatement?.text) this.#restate(restatement);
    const slot = this.#target(event);
    if (slot) compact(callAt(slot).function.arguments, this.#deltas);
    this.#deltas = 0;
  }

  /** TOOL-6. Returns the result's message. */
  result(event: ToolCallResultEvent): ToolMessage {
    const history = this.#history;
    const { messageId: id, toolCallId, content, metadata } = event;
    const slot = this.find(toolCallId);
    let entry = this.#replacedBy(event, slot);
    if (entry) {
      const message = history.edit(entry);
      if (message.id !== id && !isEqual(message.content, content)) {
        delete message.error;
        replaceCarried(event, "tool", message);
      }
      if (event.subagentRunId === undefined) delete message.subagentRunId;
      if (!isAnswer(entry.message)) message.id = id;
      Object.assign(message, { content: freeze(content) }, carried(event, "tool"), tagOf(event));
    } else {
      const message = { id, role: "tool", toolCallId, content, ...tagOf(event) } as const;
      Object.assign(message, carried(event, "tool"));
      entry = slot ? history.addResult(slot, message) : history.add(message);
    }
    if (entry === slot?.result) this.#answered.add(toolCallId);
    if (metadata) {
      history.mergeMetadata(history.edit(entry), metadata);
      if (typeof metadata[ERROR_KEY] === "string") history.edit(entry).error = metadata[ERROR_KEY];
    }
    return entry.message as ToolMessage;
  }

  /** A further run of the stream begins. After an interrupt, the agent may still complete what it had called. */
  nextRun(wasInterrupted: boolean, pendingIds: readonly string[]): void {
    if (!wasInterrupted) for (const id of [...this.started.keys(), ...pendingIds]) this.#left.add(id);
    this.started.clear();
  }

  /** Only now is it known that no further reopening completes the arguments. */
  endRun(): void {
    for (const id of this.#reopened) {
      const slot = this.find(id);
      if (slot && parseArguments(callAt(slot)) === undefined)
        this.#warnRestated(id, "and its joined arguments are not JSON");
    }
    this.#reopened.clear();
    this.#restatements.clear();
  }

  /** The call with a START's id and name in the message that the START names. */
  #namedBy({ toolCallId, toolCallName, parentMessageId }: ToolCallStartEvent): CallSlot | undefined {
    const uses = this.#history.slots.get(toolCallId) ?? [];
    // A later call under the same parent has a message of its own (TOOL-4), and has taken over the id.
    if (!parentMessageId || uses.at(-1)?.entry.message.id.startsWith(`${parentMessageId}-`)) return undefined;
    return uses.findLast(
      (slot) => slot.entry.message.id === parentMessageId && callAt(slot).function.name === toolCallName,
    );
  }

  /** The held result whose place a streamed one takes, if there is one. */
  #replacedBy({ messageId, toolCallId, content }: ToolCallResultEvent, slot?: CallSlot): Entry | undefined {
    const namesake = this.#history.results
      .get(toolCallId)
      ?.findLast(({ message }) => message.id === messageId);
    const isStarted = this.started.has(toolCallId);
    if (slot && !slot.result) {
      // Some servers name a result after its call, so there the id alone does not make it an earlier call's.
      const isSentAgain = !messageId.includes(toolCallId) || isEqual(namesake?.message.content, content);
      return isSentAgain && !isStarted ? namesake : undefined;
    }
    if (namesake || !slot || this.#answered.has(toolCallId)) return namesake;
    const isInLastTurn = !leadsTo(slot.entry, ({ message }) => message.role === "user");
    const mayChange = isStarted || !isAnswer(slot.result?.message) || isInLastTurn;
    return mayChange ? slot.result : undefined;
  }

  /** CALL-3. */
  #restate({ start, settled, text }: Restatement): void {
    const { toolCallId: id } = start;
    if (settled) {
      // Arguments that are not JSON go out as {}, and may come back so.
      if (text === settled.function.arguments || isEqual(parseArguments(settled) ?? {}, parseJson(text)))
        return;
      this.#add(start);
      this.#target(start);
    } else if (this.started.get(id) !== start) {
      this.#warnRestated(id, "with another name or parent, so its arguments start again");
    }
    const slot = this.find(id);
    if (slot) this.#history.editFunction(slot).arguments = text;
  }

  #rename(slot: CallSlot, name: string): void {
    this.#history.editFunction(slot).name = name;
    const message = `Call ${quote(callAt(slot).id)} was renamed ${quote(name)}. Use a new id.`;
    this.#report.warning("call-renamed", "TOOL-4", message);
  }

  #warnRestated(id: string, how: string): void {
    const message = `Call ${quote(id)} was started again in its run, ${how}. Send each call once.`;
    this.#report.warning("call-restated", "TOOL-2", message);
  }

  #add(event: ToolCallStartEvent): CallSlot {
    const { toolCallId: id, toolCallName: name } = event;
    this.#left.delete(id);
    // The order of this map is that of the pending calls.
    this.started.delete(id);
    this.started.set(id, event);
    const call = { id, type: "function", function: { name, arguments: "" } } as const;
    return this.#history.addCall(this.#parent(event), call);
  }

  /** TOOL-4: the assistant message that takes a new call. */
  #parent(event: ToolCallStartEvent): Entry {
    const { entries, slots, results } = this.#history;
    const { toolCallId, parentMessageId } = event;
    const parent = parentMessageId ? entries.get(parentMessageId) : undefined;
    const uses = slots.get(toolCallId) ?? [];
    let id = toolCallId;
    if (parent?.message.role === "assistant") {
      // The new call must be the last of its id, and providers refuse a message that has one id twice.
      const latest = [uses.at(-1)?.entry, results.get(toolCallId)?.at(-1)];
      if (!latest.some((last) => last && leadsTo(parent, (entry) => entry === last))) return parent;
      id = `${parentMessageId}-${toolCallId}`;
    } else if (parent) {
      const message = `Call ${quote(toolCallId)} got a message of its own. Its parent must be an assistant message.`;
      this.#report.warning("parent-not-assistant", "TOOL-4", message, "/parentMessageId");
    }

    if (!parent && parentMessageId) id = parentMessageId;
    else if (uses.length > 0) {
      // A reused call id is numbered: a snapshot would merge two messages of one id.
      let number = uses.length + 1;
      while (entries.has(`${id}-${number}`)) number++;
      id = `${id}-${number}`;
    }
    return this.#history.add({ id, role: "assistant", toolCalls: [], ...(!entries.has(id) && tagOf(event)) });
  }

  /** The call that an event is for, with the event's metadata and fields on it. */
  #target(event: ToolCallStartEvent | ToolCallArgsEvent | ToolCallEndEvent): CallSlot | undefined {
    const { type, toolCallId, metadata } = event;
    const slot = this.find(toolCallId);
    if (!slot) warnMissing(this.#report, "TOOL-4", type, "call", toolCallId);
    else if (metadata) this.#history.mergeMetadata(this.#history.editCall(slot), metadata);
    const fields = carried(event, "call");
    if (slot && fields) Object.assign(this.#history.editCall(slot), fields);
    return slot;
  }
}

// Which call is meant. Providers name every call `call_0`, servers restate a call when they resume, and a
// replay repeats them all, so an id that the history holds may mean an old call or a new one (TOOL-2).
import type { Message, ToolCallStartEvent } from "../gen/types.js";
import type { Entry, History, Slot } from "./history.js";
import { answererOf, type CallRecord, callAt, parseArguments } from "./records.js";
import { callsOf } from "./regroup.js";

/** What one stream has said about calls so far. */
export class CallIdentifier {
  /** The calls that the current run has started, each with its first START. */
  readonly ofRun: Map<CallRecord, ToolCallStartEvent> = new Map();
  /** The calls that the stream has named: by a START, in a snapshot or in an echoed input. */
  readonly named: Set<CallRecord> = new Set();
  /** The calls whose result the stream has carried. */
  readonly resolved: Set<CallRecord> = new Set();
  /** By id, the call that the stream named last. */
  readonly #current = new Map<string, CallRecord>();
  readonly #history: History;
  readonly #isReplay: boolean;

  constructor(history: History, isReplay: boolean) {
    this.#history = history;
    this.#isReplay = isReplay;
  }

  /** The call that an id means now. */
  find(id: string): Slot | undefined {
    const slots = this.#history.slots.get(id);
    if (slots?.length === 1) return slots[0];
    const record = this.#current.get(id);
    // A snapshot may have removed the call that was named.
    return this.#history.slotOf(id, record) ?? slots?.at(-1);
  }

  /** The call that a result is for. Unless the stream says which, it is the latest that has none (TOOL-6). */
  answeredBy(id: string): Slot | undefined {
    const current = this.find(id);
    if (!current?.result || this.#isReplay || this.ofRun.has(current.record)) return current;
    // The agent's result takes the place of one that was given on this side.
    const by = answererOf(current.record);
    if (by === "application" || by === "client") return current;
    return this.#history.slots.get(id)?.findLast(({ result }) => !result) ?? current;
  }

  name(slot: Slot): void {
    this.named.add(slot.record);
    this.#current.set(callAt(slot).id, slot.record);
  }

  /** A call has turned out to be one that had gone. It keeps the place of its own START among the run's calls. */
  replace(record: CallRecord, returned: CallRecord): void {
    const starts = [...this.ofRun].filter(([started]) => started !== returned);
    this.ofRun.clear();
    for (const [started, event] of starts) this.ofRun.set(started === record ? returned : started, event);
  }

  /** Names the held calls of a message that a snapshot or an echoed input carries. */
  nameCallsOf(message: Message): void {
    for (const { id } of callsOf(message)) {
      const slot = this.#history.slots.get(id)?.findLast(({ entry }) => entry.message.id === message.id);
      if (slot) this.name(slot);
    }
  }

  /** The held call that a START means, or undefined if it means a new one. */
  match({ toolCallId: id, parentMessageId: parent }: ToolCallStartEvent): Slot | undefined {
    const slots = this.#history.slots.get(id);
    const current = this.find(id);
    if (!slots || !current) return undefined;
    const underParent = parent ? this.#under(parent, id, slots) : [];
    const isUnfinished = this.isUnfinishedInReplay(current);

    if (this.#isReplay && !isUnfinished) {
      const unnamed = (parent ? underParent : slots).find(({ record }) => !this.named.has(record));
      if (unnamed) return unnamed;
    }
    if (underParent.length > 0) return underParent.includes(current) ? current : underParent.at(-1);
    if (!current.result || isUnfinished) return current;
    // A server that resumes a call may name its result as the parent, and a replay of that run does so too.
    return this.#isReplay
      ? slots.findLast(({ result }) => parent && result?.message.id === parent)
      : undefined;
  }

  /** Whether a replay has started a call and not yet reached the result that the thread already holds. */
  isUnfinishedInReplay(slot: Slot): boolean {
    const { record } = slot;
    if (!this.#isReplay || !this.named.has(record) || this.resolved.has(record)) return false;
    // The application's own results are not replayed, so for those only half-written arguments tell.
    const isHalfWritten = this.ofRun.has(record) && parseArguments(callAt(slot)) === undefined;
    return answererOf(record) === "agent" || isHalfWritten;
  }

  /** The calls that earlier STARTs with this parent made. TOOL-4 gave some of them a message of their own. */
  #under(parentId: string, id: string, slots: readonly Slot[]): Slot[] {
    const parent = this.#history.entries.get(parentId);
    if (!parent || parent.message.role === "assistant") {
      const prefix = `${parentId}-${id}-`;
      return slots.filter(({ entry }) => entry === parent || entry.message.id.startsWith(prefix));
    }
    const turn = new Set<Entry>();
    for (let entry = parent.next; entry && entry.message.role !== "user"; entry = entry.next) turn.add(entry);
    return slots.filter(({ entry }) => turn.has(entry) && entry.message.id.startsWith(id));
  }
}

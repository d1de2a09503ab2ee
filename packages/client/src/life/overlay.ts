// What a page shows while a stream tells the thread again: all that was held, with the stream's news on top.
// Merging both histories at each read would cost as much as the thread is long, so this follows only what has
// changed. It decides nothing: what the thread is left with is the work of `keep`.

import { isEqual } from "@runwire/core";
import { callsOf, type Entry, type History, isBarrier, NONE } from "@runwire/core/fold";
import type { Message } from "@runwire/protocol";
import { isMadeUp, isSameCall, isSameReasoning } from "./copies.js";
import { join, keep } from "./keep.js";

interface Row {
  readonly at: number;
  /** What the row showed before, until the stream has told all of it. */
  held: Message | undefined;
}

function isCopy(held: Message, told: Message): boolean {
  if (told.role === "tool") return held.role === "tool" && held.toolCallId === told.toolCallId;
  const heldCalls = new Map(callsOf(held).map((call) => [call?.id, call]));
  const shared = callsOf(told).filter(({ id }) => heldCalls.has(id));
  if (shared.length > 0) return shared.every((call) => isSameCall(heldCalls.get(call.id) ?? call, call));
  return (held.id === told.id && held.role !== "tool") || isSameReasoning(held, told);
}

export class Overlay {
  readonly held: readonly Message[];
  readonly #history: History;
  readonly #rows = new Map<Entry, Row>();
  #positions = new Map<string, number>();
  #list: Message[] = [];
  #published: readonly Message[] | undefined = NONE;
  /** The stretch of the list that was held and that the stream has yet to reach. */
  #start = 0;
  #end = 0;

  constructor(held: readonly Message[], history: History) {
    this.held = held;
    this.#history = history;
    history.takeChanged();
    this.#merge();
  }

  get messages(): readonly Message[] {
    const changed = this.#history.takeChanged();
    if (!changed || ![...changed].every((entry) => this.#show(entry))) this.#merge();
    this.#published ??= Object.freeze(this.#list.slice());
    return this.#published;
  }

  #merge(): void {
    const { messages, entries } = this.#history;
    this.#published = messages.length > 0 ? keep(this.held, messages) : this.held;
    this.#list = [...this.#published];
    this.#positions = new Map(this.#list.map(({ id }, at) => [id, at]));
    this.#rows.clear();
    const isReached = (message: Message): boolean =>
      message.role !== "tool" && entries.has(message.id) && !isMadeUp(message);
    this.#start = this.#list.findLastIndex(isReached) + 1;
    this.#end = this.#list.length;
  }

  /** Returns false if only a whole merge can say where the message goes. */
  #show(entry: Entry): boolean {
    const { message } = entry;
    let row = this.#rows.get(entry);
    if (!row || (row.held && !isCopy(row.held, message)))
      row = this.#findRow(message) ?? this.#addRow(message);
    if (!row) return false;
    this.#rows.set(entry, row);
    const shown = row.held ? join(row.held, message, true) : message;
    if (shown !== row.held && isEqual(shown, message)) row.held = undefined;
    if (this.#list[row.at] !== shown) this.#published = undefined;
    this.#list[row.at] = shown;
    return true;
  }

  #findRow(message: Message): Row | undefined {
    const list = this.#list;
    let at = isMadeUp(message) ? undefined : this.#positions.get(message.id);
    if (at === undefined || !isCopy(list[at] as Message, message)) {
      const mayHaveOtherId =
        message.role === "reasoning" || message.role === "tool" || callsOf(message).length > 0;
      at = mayHaveOtherId ? this.#start : this.#end;
      while (at < this.#end && !isCopy(list[at] as Message, message)) at++;
      if (at >= this.#end) return undefined;
    }
    this.#start = Math.max(this.#start, at + 1);
    return { at, held: list[at] };
  }

  #addRow(message: Message): Row | undefined {
    const list = this.#list;
    const belongsLast =
      message.role === "tool"
        ? callsOf(list.findLast(isBarrier)).some((call) => call?.id === message.toolCallId)
        : !this.#positions.has(message.id);
    if (!belongsLast) return undefined;
    this.#positions.set(message.id, list.length);
    return { at: list.length, held: undefined };
  }
}

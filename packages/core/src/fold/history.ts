// The working copy of a thread's messages, built so that no event pays for the size of the history.
import type { AssistantMessage, Message, ToolCall, ToolMessage } from "@runwire/protocol";
import { freeze, isNode, type JsonObject, setOwn } from "../stream/json.js";
import type { PatchTarget } from "../stream/patch.js";
import { append, callsOf } from "./regroup.js";

/** A message's place in the history. The entries are linked, so a result goes in mid-list at no cost. */
export interface Entry {
  message: Message;
  index: number;
  next: Entry | undefined;
  /** The edition in which `message` was made a draft. */
  edition: number;
  /** The mark after which the entry was last added or changed. */
  mark: number;
  /** What the entry held at that mark. Undefined if it was added since. */
  marked: Message | undefined;
  /** The result that was last put in after this message. */
  lastResult?: Entry;
  /** An activity's content, while it takes patches. */
  content?: PatchTarget;
}

/** A tool call's place in its assistant message. It lasts until the history is replaced. */
export interface CallSlot {
  readonly index: number;
  readonly entry: Entry;
  result: Entry | undefined;
  /** The edition in which the call's `function` was made a draft. */
  edition: number;
  /** Told of each delta, with the arguments that it follows. */
  onDelta?(before: string, delta: string): void;
}

export function callAt({ entry, index }: CallSlot): ToolCall {
  return (entry.message as AssistantMessage).toolCalls?.[index] as ToolCall;
}

/**
 * The messages of a thread, indexed by id. A message is copied the first time it changes, and that draft is
 * changed in place until `messages` is read and freezes it.
 */
export class History {
  /** The first message of each id (TEXT-6). */
  readonly entries: Map<string, Entry> = new Map();
  /** By call id, oldest first. An id that a provider reuses has several. */
  readonly slots: Map<string, CallSlot[]> = new Map();
  readonly results: Map<string, Entry[]> = new Map();
  #first: Entry | undefined;
  #last: Entry | undefined;
  /** The messages in order, until one is put in mid-list. */
  #list: Message[] | undefined = [];
  #published: readonly Message[] | undefined;
  readonly #drafts: object[] = [];
  /** Activities whose patched content is not yet in their message. */
  readonly #patched = new Set<Entry>();
  /** Goes up when the drafts are frozen. Comparing it costs far less than asking whether a node is frozen. */
  #edition = 1;
  #changed: Set<Entry> | undefined;
  #mark = 0;
  #listMarked: (() => readonly Message[]) | undefined;

  get messages(): readonly Message[] {
    if (!this.#published) {
      this.#freezeDrafts();
      if (!this.#list) {
        this.#list = [];
        for (let entry = this.#first; entry; entry = entry.next)
          entry.index = this.#list.push(entry.message) - 1;
      }
      this.#published = Object.freeze(this.#list.slice());
    }
    return this.#published;
  }

  /** Every call. Those that share an id are in history order. */
  get calls(): CallSlot[] {
    return [...this.slots.values()].flat();
  }

  /**
   * The entries that were added or changed since the last call, for a reader that keeps a list of its own.
   * Undefined at the first call, and if the history has been replaced.
   */
  takeChanged(): Set<Entry> | undefined {
    this.#freezeDrafts();
    const changed = this.#changed;
    this.#changed = new Set();
    return changed;
  }

  /**
   * Notes the messages as they are now, without the cost of listing them. The function that it returns lists
   * them, and must be called before the next mark if it is to be called at all.
   */
  mark(): () => readonly Message[] {
    this.#freezeDrafts();
    const mark = ++this.#mark;
    let messages: Message[] | undefined;
    this.#listMarked = (): readonly Message[] => {
      if (messages) return messages;
      messages = [];
      for (let entry = this.#first; entry; entry = entry.next) {
        const message = entry.mark === mark ? entry.marked : entry.message;
        if (message) messages.push(message);
      }
      return messages;
    };
    return this.#listMarked;
  }

  reset(messages: readonly Message[]): void {
    const held = this.messages;
    if (held.length === messages.length && messages.every((message, index) => message === held[index]))
      return;
    // The entries that the mark reads are about to go.
    this.#listMarked?.();
    this.#listMarked = undefined;
    for (const index of [this.entries, this.slots, this.results]) index.clear();
    this.#first = this.#last = this.#published = this.#changed = undefined;
    this.#list = [];
    for (const message of messages) this.add(message);
  }

  /** Adds a message at the end. A result answers the latest call of its id that has none. */
  add(message: Message): Entry {
    const entry = this.#insert(message, this.#last);
    const slot = message.role === "tool" && this.slots.get(message.toolCallId)?.findLast(lacksResult);
    if (slot) slot.result = entry;
    return entry;
  }

  /** TOOL-6: a result goes after its call's message, and the tool and activity messages that adjoin it. */
  addResult(slot: CallSlot, message: ToolMessage): Entry {
    let after = slot.entry.lastResult ?? slot.entry;
    while (after.next?.message.role === "tool" || after.next?.message.role === "activity") after = after.next;
    const entry = this.#insert(message, after);
    slot.entry.lastResult = entry;
    slot.result ??= entry;
    return entry;
  }

  addCall(entry: Entry, call: ToolCall): CallSlot {
    const message = this.edit(entry);
    if (!Array.isArray(message.toolCalls)) message.toolCalls = Object.freeze([]);
    const calls = this.child(message, "toolCalls") as unknown as ToolCall[];
    return this.#addSlot(call.id, entry, calls.push(freeze(call)) - 1);
  }

  /** The message, writable. */
  edit(entry: Entry): JsonObject {
    if (entry.edition !== this.#edition) {
      if (entry.mark !== this.#mark) {
        entry.mark = this.#mark;
        entry.marked = entry.message;
      }
      entry.edition = this.#edition;
      this.#changed?.add(entry);
      entry.message = this.#draft({ ...entry.message });
      if (this.#list) this.#list[entry.index] = entry.message;
      this.#published = undefined;
    }
    return entry.message as unknown as JsonObject;
  }

  /** An activity has taken a patch. Reading its content would freeze it, so that waits for a reader. */
  notePatch(entry: Entry): void {
    this.edit(entry);
    this.#patched.add(entry);
  }

  /** Puts an activity's patched content into its message. */
  flushPatches(entry: Entry): void {
    if (this.#patched.delete(entry)) this.edit(entry).content = entry.content?.value;
  }

  /** The call, writable. */
  editCall(slot: CallSlot): JsonObject {
    return this.child(this.child(this.edit(slot.entry), "toolCalls"), slot.index);
  }

  /** The call's name and arguments, writable. */
  editFunction(slot: CallSlot): ToolCall["function"] {
    if (slot.edition !== this.#edition) this.child(this.editCall(slot), "function");
    slot.edition = this.#edition;
    return callAt(slot).function;
  }

  /** A member of a writable node, made writable too. */
  child(parent: JsonObject, key: string | number): JsonObject {
    const node = parent[key] as object | undefined;
    if (!Object.isExtensible(node)) parent[key] = this.#draft(Array.isArray(node) ? [...node] : { ...node });
    return parent[key] as JsonObject;
  }

  /** META-2: key by key, and a later value replaces the earlier one whole. */
  mergeMetadata(target: JsonObject, metadata: JsonObject): void {
    const merged = this.child(target, "metadata");
    for (const key in metadata) setOwn(merged, key, freeze(metadata[key]));
  }

  #insert(message: Message, after: Entry | undefined): Entry {
    const entry: Entry = {
      message: freeze(message),
      index: 0,
      next: after?.next,
      edition: 0,
      mark: this.#mark,
      marked: undefined,
    };
    if (after) after.next = entry;
    else this.#first = entry;
    if (entry.next) this.#list = undefined;
    else this.#last = entry;
    if (this.#list) entry.index = this.#list.push(message) - 1;
    this.#published = undefined;
    this.#changed?.add(entry);

    if (!this.entries.has(message.id)) this.entries.set(message.id, entry);
    callsOf(message).forEach((call, index) => {
      if (!isNode(call?.function)) return;
      // SNAP-5: a result that is listed ahead of its call answers it.
      const early = this.slots.has(call.id) ? undefined : this.results.get(call.id)?.[0];
      this.#addSlot(call.id, entry, index).result = early;
    });
    if (message.role === "tool") append(this.results, message.toolCallId, entry);
    return entry;
  }

  #addSlot(id: string, entry: Entry, index: number): CallSlot {
    const slot: CallSlot = { entry, index, result: undefined, edition: 0 };
    append(this.slots, id, slot);
    return slot;
  }

  #freezeDrafts(): void {
    if (this.#patched.size > 0) for (const entry of this.#patched) this.flushPatches(entry);
    while (this.#drafts.length > 0) Object.freeze(this.#drafts.pop());
    this.#edition++;
  }

  #draft<T extends object>(node: T): T {
    this.#drafts.push(node);
    return node;
  }
}

function lacksResult(slot: CallSlot): boolean {
  return !slot.result;
}

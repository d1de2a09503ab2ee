// Where a thread is saved between page loads. Other tabs read and write the same place.
import { isObject, memberOf, parseJson } from "@runwire/core";
import { Diagnostics } from "../diagnostics.js";
import { messageOf } from "../error.js";
import type { SavedThread } from "../life/save.js";
import type { Thread } from "../thread.js";
import type { LatestOptions, StorageOptions } from "./options.js";

/** Why `useThread` could not save or open the whole thread. */
export interface SaveError {
  /**
   * - `not-saved`: the storage is full or denied, so a reload loses what has happened since the last save.
   * - `attachments-left-out`: the thread is saved without its largest attachments.
   * - `not-opened`: the storage could not be read, or its save is damaged or is a newer release's.
   */
  readonly code: "not-saved" | "attachments-left-out" | "not-opened";
  readonly message: string;
}

export interface Save extends SavedThread {
  /** The ids of the answers that were cut short. */
  readonly cutShort?: readonly string[];
  /** Of a thread that only the browser keeps: the recent writes that this save has taken in. */
  readonly writes?: unknown;
}

/** A save that this tab has neither read nor written before. `save` is undefined if it has been removed. */
export interface News {
  readonly text: string | null;
  readonly save: Save | undefined;
  readonly thread: Thread;
}

const LEFT_OUT = { type: "text", text: "[An attachment was too large to be saved.]" };

export function keyOf(storageKey: string, id: string | undefined): string {
  return id === undefined ? storageKey : `${storageKey}:${id}`;
}

/** Removes an item, or empties it in a storage that cannot remove. */
export function removeFrom({ storage = () => localStorage }: StorageOptions, key: string): void {
  const items = storage();
  if (items.removeItem) items.removeItem(key);
  else items.setItem(key, "");
}

/** The length of a part's inline bytes, and 0 for any other value. */
function inlineLength(part: unknown): number {
  const source = memberOf(part, "source");
  if (!isObject(source) || typeof source.value !== "string") return 0;
  return source.type === "data" || source.value.startsWith("data:") ? source.value.length : 0;
}

/** The save as text, with a note in place of each attachment of `tooLong` or more, and the longest that is left. */
function serialize(save: Save, tooLong: number): { text: string; longest: number; isWhole: boolean } {
  let longest = 0;
  let isWhole = true;
  function lighten(part: unknown): unknown {
    const length = inlineLength(part);
    if (length < tooLong) longest = Math.max(longest, length);
    else isWhole = false;
    return length < tooLong ? part : LEFT_OUT;
  }
  const lightened = (messages: Save["messages"]): object[] =>
    messages.map((message) =>
      Array.isArray(message.content) ? { ...message, content: message.content.map(lighten) } : message,
    );
  const retry = save.retry && { ...save.retry, messages: lightened(save.retry.messages) };
  const error = save.error?.unsent
    ? { ...save.error, unsent: lightened([save.error.unsent])[0] }
    : save.error;
  const [messages, answers] = [lightened(save.messages), lightened(save.answers)];
  return { text: JSON.stringify({ ...save, messages, answers, retry, error }), longest, isWhole };
}

export class Shelf {
  readonly key: string;
  /** Why the storage does not hold the whole thread. */
  error: SaveError | undefined;
  readonly #options: LatestOptions;
  /** It prints the first failure only. */
  readonly #console = new Diagnostics(undefined, Number.POSITIVE_INFINITY);
  /** The text that this tab last read or wrote. Any other text is another tab's work. */
  #known: string | null = null;

  constructor(storageKey: string, options: LatestOptions) {
    this.key = keyOf(storageKey, options.current.id);
    this.#options = options;
  }

  /** The save, unless it is the one that this tab already has. It stays news until it is accepted. */
  readNews(): News | undefined {
    try {
      const text = this.#storage.getItem(this.key) || null;
      if (text === this.#known) return undefined;
      return text === null ? { text, save: undefined, thread: this.#options.create() } : this.#open(text);
    } catch (error) {
      if (!this.error) this.#fail("not-opened", `The saved thread could not be opened. ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Whether the save that this tab knows has been removed, as by an application that logs its user out. */
  isEmptied({ storage = () => localStorage }: StorageOptions): boolean {
    try {
      return this.#known !== null && !storage().getItem(this.key);
    } catch {
      return false;
    }
  }

  accept({ text }: News): void {
    this.#known = text;
  }

  /** Leaves out attachments, the largest first, until the save fits. Says whether anything was saved. */
  write(save: Save): boolean {
    for (let tooLong = Number.POSITIVE_INFINITY; ; ) {
      const { text, longest, isWhole } = serialize(save, tooLong);
      try {
        this.#storage.setItem(this.key, text);
      } catch (error) {
        tooLong = longest;
        if (longest > 0) continue;
        this.#fail("not-saved", `The thread could not be saved. ${messageOf(error)}`);
        return false;
      }
      this.#known = text;
      if (isWhole) this.error = undefined;
      else this.#fail("attachments-left-out", "The thread was saved without its largest attachments.");
      return true;
    }
  }

  /** Reads a small value that is kept beside the save. Storage that is denied has none. */
  readNote(name: string): unknown {
    try {
      return parseJson(this.#storage.getItem(`${this.key}:${name}`) ?? "");
    } catch {
      return undefined;
    }
  }

  /** Writes a note, or with no value removes it. If the storage fails, the next save reports that. */
  writeNote(name: string, value?: unknown): void {
    const key = `${this.key}:${name}`;
    try {
      if (value !== undefined) this.#storage.setItem(key, JSON.stringify(value));
      else if (this.#storage.getItem(key)) removeFrom(this.#options.current, key);
    } catch {}
  }

  get #storage(): Pick<Storage, "getItem" | "setItem"> {
    return this.#options.current.storage?.() ?? localStorage;
  }

  #open(text: string): News {
    try {
      const save = JSON.parse(text);
      return { text, save, thread: this.#options.restore(save) };
    } catch (error) {
      // The next save replaces it, and it may be the work of a newer release.
      const copy = `${this.key}:unreadable`;
      this.#known = text;
      this.#storage.setItem(copy, text);
      throw new Error(`${messageOf(error)} A copy is kept under the key ${copy}.`);
    }
  }

  #fail(code: SaveError["code"], message: string): void {
    if (this.error?.message === message) return;
    this.error = Object.freeze({ code, message });
    const { onDiagnostic } = this.#options.current;
    const report = onDiagnostic ? new Diagnostics(onDiagnostic, Number.POSITIVE_INFINITY) : this.#console;
    report.warning("storage-failed", undefined, message);
  }
}

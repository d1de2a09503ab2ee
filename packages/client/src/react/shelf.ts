// Where a thread is saved between page loads. Other tabs read and write the same place.
import { Diagnostics } from "../diagnostics.js";
import { messageOf } from "../error.js";
import { Thread } from "../thread.js";
import type { UseThreadOptions } from "./options.js";

/** How long a tab's last write may take to reach the others once it has let go of the lock. */
const WRITE_DELAY = 200;

export class Shelf {
  readonly #key: string;
  readonly #options: UseThreadOptions;
  readonly #storage: NonNullable<UseThreadOptions["storage"]>;
  readonly #report: Diagnostics;
  /** The text that this tab last read or wrote. Any other text is another tab's work. */
  #known: string | null = null;

  constructor(storageKey: string, options: UseThreadOptions) {
    this.#key = options.id === undefined ? storageKey : `${storageKey}:${options.id}`;
    this.#options = options;
    this.#storage = options.storage ?? (() => localStorage);
    this.#report = new Diagnostics(options.onDiagnostic, Number.POSITIVE_INFINITY);
  }

  /** Browsers have locks only on HTTPS and on localhost. */
  get hasLocks(): boolean {
    return globalThis.navigator?.locks !== undefined;
  }

  /** The thread that is saved, unless it is the one that this tab already has. */
  takeNews(): Thread | undefined {
    try {
      const text = this.#storage().getItem(this.#key);
      if (text === this.#known) return undefined;
      this.#known = text;
      return text === null ? new Thread(this.#options) : this.#open(text);
    } catch (error) {
      this.#warn(`The saved thread could not be opened. ${messageOf(error)}`);
      return undefined;
    }
  }

  save(thread: Thread): void {
    try {
      const text = JSON.stringify(thread);
      this.#storage().setItem(this.#key, text);
      this.#known = text;
    } catch (error) {
      this.#warn(`The thread could not be saved. ${messageOf(error)}`);
    }
  }

  /** Does the work once no other tab is at work on the thread. A tab that closes or crashes lets go at once. */
  async exclusively<T>(thread: Thread, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    if (!this.hasLocks) return work();
    return navigator.locks.request(`runwire:${this.#key}:${thread.id}`, { signal }, work);
  }

  /** Gives the last write of the tab that held the lock time to arrive. Browsers do not order the two. */
  settle(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, WRITE_DELAY));
  }

  #open(text: string): Thread {
    try {
      return Thread.restore(JSON.parse(text), this.#options);
    } catch (error) {
      // The next save replaces it, and it may be the work of a newer release.
      const copy = `${this.#key}:unreadable`;
      this.#storage().setItem(copy, text);
      throw new Error(`${messageOf(error)} A copy is kept under the key ${copy}.`);
    }
  }

  #warn(message: string): void {
    this.#report.warning("storage-failed", undefined, message);
  }
}

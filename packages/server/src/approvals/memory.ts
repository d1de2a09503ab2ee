// What a handler with no store remembers of each thread: the questions that it has asked.
import type { ResumeEntry, ToolCallResultEvent } from "@runwire/protocol";
import type { Asking, PlacedCall } from "./asking.js";

/** Characters kept in all. Beyond it the threads that have been idle longest are forgotten, and their approvals lapse. */
const MAX_SIZE = 64 * 2 ** 20;

/** What a thread counts for beside its text, so that small ones cannot pile up. */
const THREAD_SIZE = 1024;

export interface RememberedAsking extends Asking {
  /** Set when an approval is used up. The promise resolves once the call's result is known, or known to be lost. */
  use?: { readonly answer: ResumeEntry; readonly result: Promise<ToolCallResultEvent> };
}

export interface Remembered {
  /** Oldest first. */
  askings: RememberedAsking[];
  /** The calls that interrupted runs have made and not answered. A later run may ask about them. */
  openCalls: PlacedCall[];
}

export class AskingMemory {
  /** In the order of their last use. */
  readonly #threads = new Map<string, { readonly remembered: Remembered; size: number }>();
  #size = 0;

  find(key: string): Remembered | undefined {
    return this.#threads.get(key)?.remembered;
  }

  /** What is remembered of a thread, which the caller is about to add `addition` to. */
  grow(key: string, addition: unknown): Remembered {
    const held = this.#threads.get(key);
    const thread = held ?? { remembered: { askings: [], openCalls: [] }, size: 0 };
    const added = JSON.stringify(addition).length + (held ? 0 : key.length + THREAD_SIZE);
    thread.size += added;
    this.#size += added;
    this.#threads.delete(key);
    this.#threads.set(key, thread);

    for (const [oldest, { size }] of this.#threads) {
      if (this.#size <= MAX_SIZE) break;
      this.#threads.delete(oldest);
      this.#size -= size;
    }
    return thread.remembered;
  }
}

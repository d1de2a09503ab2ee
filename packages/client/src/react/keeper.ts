// Holds a page's thread, and keeps it in step with its save. Tabs that share a save take turns: each waits for
// the lock, opens what the last one wrote, and only then works. So no tab ever writes over another's turn.
import { RunwireError } from "../error.js";
import type { Snapshot } from "../life/snapshot.js";
import { Thread } from "../thread.js";
import type { UseThreadOptions } from "./options.js";
import { Shelf } from "./shelf.js";

export function isBusy({ status }: Snapshot): boolean {
  return status === "running" || status === "executing";
}

/** Whether the thread was saved in the middle of a run, which another tab or the server may still be making. */
function isMidRun(thread: Thread): boolean {
  const { status, error } = thread.getSnapshot();
  return status === "disconnected" && !error;
}

export class Keeper {
  thread: Thread;
  readonly #options: UseThreadOptions;
  readonly #shelf: Shelf | undefined;
  readonly #onChange: () => void;
  /** The work that waits for the lock. */
  readonly #waiting = new Set<AbortController>();
  #unsubscribe: (() => void) | undefined;
  /** The thread as it was last saved or opened. */
  #saved: Snapshot;

  constructor(options: UseThreadOptions, onChange: () => void) {
    this.#options = options;
    this.#shelf = options.storageKey === undefined ? undefined : new Shelf(options.storageKey, options);
    this.#onChange = onChange;
    this.thread = new Thread(options);
    this.#saved = this.thread.getSnapshot();
    this.#hold(this.thread);
  }

  get isWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  /** Opens the save, and follows it until the function that it returns is called. */
  mount(): () => void {
    const shelf = this.#shelf;
    if (!shelf) return () => {};
    this.#catchUp();
    this.#followRun();
    const listening = new AbortController();
    const { signal } = listening;
    const onStorage = (): void => {
      // Without locks, a run that another tab is making cannot be told from one that it has left.
      if (this.#catchUp() && shelf.hasLocks) this.#followRun();
    };
    // React Native has none of these, and a phone may end a hidden page without `pagehide`.
    globalThis.addEventListener?.("storage", onStorage, { signal });
    globalThis.addEventListener?.("pageshow", onStorage, { signal });
    globalThis.addEventListener?.("pagehide", () => this.#save(), { signal });
    globalThis.document?.addEventListener("visibilitychange", () => this.#save(), { signal });
    return () => listening.abort();
  }

  /** Does the work on the thread as the last tab left it. */
  async act<T>(work: (thread: Thread) => Promise<T> | T): Promise<T> {
    const shelf = this.#shelf;
    if (!shelf) return work(this.thread);
    this.#catchUp();
    const waiting = new AbortController();
    this.#waiting.add(waiting);
    this.#onChange();
    try {
      return await shelf.exclusively(this.thread, waiting.signal, async () => {
        this.#catchUp();
        if (isMidRun(this.thread)) await shelf.settle();
        if (waiting.signal.aborted) throw waiting.signal.reason;
        this.#catchUp();
        this.#waiting.delete(waiting);
        return work(this.thread);
      });
    } finally {
      this.#waiting.delete(waiting);
      this.#onChange();
    }
  }

  stop(): void {
    for (const waiting of this.#waiting) waiting.abort(new RunwireError("aborted", "The run was stopped."));
    this.thread.stop();
  }

  reset(): void {
    this.stop();
    this.#hold(new Thread(this.#options));
    this.#shelf?.save(this.thread);
    this.#onChange();
  }

  #hold(thread: Thread): void {
    this.#unsubscribe?.();
    this.thread = thread;
    this.#saved = thread.getSnapshot();
    this.#unsubscribe = thread.subscribe(() => {
      const { status, runId, interrupts } = thread.getSnapshot();
      const saved = this.#saved;
      // A save costs as much as the thread holds, so a run's deltas wait for its end or for the page to go.
      const isDelta = status === "running" && saved.status === status && saved.runId === runId;
      if (!isDelta || saved.interrupts !== interrupts) this.#save();
      this.#onChange();
    });
  }

  /** A tab that has changed nothing writes nothing, however old its copy is. */
  #save(): void {
    const snapshot = this.thread.getSnapshot();
    if (snapshot === this.#saved) return;
    this.#saved = snapshot;
    this.#shelf?.save(this.thread);
  }

  /** Takes on what another tab has saved, and says whether there was anything. */
  #catchUp(): boolean {
    const { thread } = this;
    const news = this.#shelf?.takeNews();
    // A turn gives way only to another tab's `reset`, whose new thread it would write over.
    if (!news || (news.id === thread.id && isBusy(thread.getSnapshot()))) return false;
    this.#hold(news);
    if (isBusy(thread.getSnapshot())) thread.stop();
    this.#onChange();
    return true;
  }

  /** Waits for the tab that is making the run. If there is none, a durable thread takes the run up itself. */
  #followRun(): void {
    if (this.isWaiting || !isMidRun(this.thread)) return;
    // A failure is in the snapshot.
    this.act((thread) => (this.#options.durable && isMidRun(thread) ? thread.retry() : undefined)).catch(
      () => {},
    );
  }
}

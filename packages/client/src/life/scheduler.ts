// Whose turn it is to hold a thread.
import { aborted, RunwireError } from "../error.js";

/** One run or turn, while it holds the thread. */
export interface Task {
  readonly signal: AbortSignal;
  /** Throws once the task has ended. Call it after anything that gives other code a chance to end it. */
  check(): void;
}

export interface Job<T> {
  work(task: Task): Promise<T>;
  /** Called as a job that has started ends, with its error if it has one, while it still holds the thread. */
  onEnd(error: RunwireError | undefined): void;
  readonly signal?: AbortSignal;
  /** Whether it waits for a busy thread. Otherwise it fails with `busy`. */
  readonly waits?: boolean;
}

interface Handle {
  start(): void;
  fail(error: unknown): void;
}

/**
 * Lets one task at a time hold a thread. A task that is stopped ends there and then, whatever it was
 * awaiting, so the thread is free on the next line and no stuck fetch or tool can hold it.
 */
export class Scheduler {
  readonly #waiting = new Set<Handle>();
  readonly #onFree: () => void;
  #active: Handle | undefined;

  /** `onFree` is called once a task has ended and the next may start. */
  constructor(onFree: () => void) {
    this.#onFree = onFree;
  }

  requireFree(): void {
    if (this.#active) throw new RunwireError("busy", "The thread is running. Await it, or stop() it first.");
  }

  schedule<T>({ work, onEnd, signal, waits }: Job<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const controller = new AbortController();
      const abort = (): void => fail(aborted(signal?.reason));
      let isEnded = false;

      const end = (error: unknown, settle: () => void): void => {
        if (isEnded) return;
        isEnded = true;
        signal?.removeEventListener("abort", abort);
        settle();
        if (this.#waiting.delete(handle)) return;
        if (error) controller.abort(error);
        onEnd(error as RunwireError | undefined);
        this.#active = undefined;
        const [next] = this.#waiting;
        next?.start();
        this.#onFree();
      };
      const fail = (error: unknown): void => end(error, () => reject(error));
      const check = (): void => {
        if (isEnded) throw controller.signal.reason;
      };
      const handle: Handle = {
        fail,
        start: () => {
          this.#waiting.delete(handle);
          this.#active = handle;
          // The signal that ended the task before may be this one's too, and has not told it yet.
          if (signal?.aborted) return abort();
          work({ signal: controller.signal, check }).then(
            (value) => end(undefined, () => resolve(value)),
            fail,
          );
        },
      };

      if (!waits) this.requireFree();
      if (signal?.aborted) throw aborted(signal.reason);
      signal?.addEventListener("abort", abort);
      if (this.#active) this.#waiting.add(handle);
      else handle.start();
    });
  }

  /** Ends the active task and all that wait. */
  stop(): void {
    for (const handle of [...this.#waiting, this.#active]) handle?.fail(aborted());
  }
}

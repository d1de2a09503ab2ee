import { RunwireError } from "./error.js";

/** One run or turn, while it holds the thread. */
export interface Task {
  readonly signal: AbortSignal;
  /** Throws once the task has ended. Call it after anything that gives other code a chance to end it. */
  check(): void;
  /** Ends the task at once: its promise rejects and its signal aborts. */
  fail(error: unknown): void;
}

interface Handle {
  start(): void;
  fail(error: unknown): void;
}

function aborted(cause?: unknown): RunwireError {
  return new RunwireError("aborted", "The run was stopped.", { rule: "RUN-10", cause });
}

/**
 * Lets one task at a time hold a thread. A task that is stopped ends there and then, whatever it was
 * awaiting, so the thread is free on the next line and no stuck fetch or tool can hold it.
 */
export class Scheduler {
  readonly #waiting = new Set<Handle>();
  readonly #onEnd: (error: unknown) => void;
  readonly #onFree: () => void;
  #active: Handle | undefined;

  /** `onEnd` runs while the task still holds the thread, and `onFree` once the next may. */
  constructor(onEnd: (error: unknown) => void, onFree: () => void) {
    this.#onEnd = onEnd;
    this.#onFree = onFree;
  }

  requireFree(): void {
    if (this.#active) throw new RunwireError("busy", "The thread is running. Await it, or stop() it first.");
  }

  /** On a busy thread it fails with `busy`, unless it `waits`. */
  schedule<T>(work: (task: Task) => Promise<T>, signal?: AbortSignal, waits?: boolean): Promise<T> {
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
        this.#onEnd(error);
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
          work({ signal: controller.signal, check, fail }).then(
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

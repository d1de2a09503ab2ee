// The intervals of durable runs, in milliseconds, and the timer that they are kept with.

/** A writer that has not been heard for this long is taken for dead. With `POLL`, followers know within 13 s. */
export const LEASE = 10_000;

/** How often a writer renews its lease. Three renewals may fail before it is lost. */
export const RENEWAL = 2500;

/** After an outage, every live writer has been heard within this time: it has reconnected, or a renewal is due. */
export const RECOVERY: number = RENEWAL + 500;

/** A follower that has heard nothing for this long asks the store. */
export const POLL = 2000;

/** Deltas that come within this time of a write wait for the next, which bounds the writes of a run to 20 a second. */
export const BATCH = 50;

/** The pause before an operation that failed is tried again. */
export const RETRY = 250;

/** A timer that can be brought forward. It rings from a task of its own, so a loop around it lets others run. */
export class Alarm {
  #dueAt = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #ring: (() => void) | undefined;

  /** Resolves after `delay`, or sooner if `hasten` is called meanwhile. */
  wait(delay: number): Promise<void> {
    return new Promise((resolve) => {
      this.#ring = resolve;
      this.hasten(delay);
    });
  }

  hasten(delay = 0): void {
    const ring = this.#ring;
    const dueAt = performance.now() + delay;
    if (!ring || dueAt >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = dueAt;
    this.#timer = setTimeout(
      () => {
        this.#dueAt = Infinity;
        this.#ring = undefined;
        ring();
      },
      Math.max(0, delay),
    );
  }
}

/** A pause that does not keep a process from exiting, where the runtime has such timers. */
export function pauseInBackground(delay: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, delay).unref?.());
}

/** A timeout is counted in ticks. While this process is too busy to send or read, only one counts against a store. */
const TICK = 250;

/** Rejects if `name` has not answered within `time`. The time starts again whenever `progress` gives a new number. */
export function withTimeout<T>(
  name: string,
  time: number,
  asked: Promise<T>,
  progress = (): number => 0,
): Promise<T> {
  return new Promise((resolve, reject) => {
    let waited = 0;
    let reached = progress();
    const timer = setInterval(() => {
      waited = progress() === reached ? waited + TICK : 0;
      reached = progress();
      if (waited < time) return;
      clearInterval(timer);
      reject(new Error(`${name} did not answer within ${time} ms.`));
    }, TICK);
    asked.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

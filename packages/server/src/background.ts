// A handler's work that outlives its responses: what `waitUntil` is given, and what `drain` waits for.
import type { Diagnose } from "./diagnose.js";
import { Refusal } from "./refusal.js";

/** Milliseconds that `drain` waits, after its timeout, for the ends of runs to be stored and for their `onFinish`. */
const GRACE = 5000;

export class Background {
  readonly #waitUntil: ((work: Promise<unknown>) => unknown) | undefined;
  /** Each piece of work, and what cuts it short. */
  readonly #work = new Map<Promise<unknown>, (() => void) | undefined>();
  readonly #followers = new Set<() => void>();
  #stage: "serving" | "draining" | "ending" = "serving";

  constructor(waitUntil: ((work: Promise<unknown>) => unknown) | undefined) {
    this.#waitUntil = waitUntil;
  }

  /** Throws a `Refusal` once `drain` has been called. */
  requireServing(): void {
    if (this.#stage === "serving") return;
    throw new Refusal(503, "draining", "This server is shutting down, and starts no run. Try again.");
  }

  /** Has the host and `drain` wait for the work. `end` is called if it is still going at the timeout of `drain`. */
  keep(work: Promise<unknown>, diagnose: Diagnose, end?: () => void): void {
    const forget = (): void => void this.#work.delete(settled);
    const settled = work.then(forget, forget);
    this.#work.set(settled, end);
    if (this.#stage === "ending" && end) queueMicrotask(end);
    try {
      // A host's own function may refuse to be called as a method of ours.
      this.#waitUntil?.call(undefined, settled);
    } catch (cause) {
      diagnose({ level: "warning", code: "wait-until-failed", message: "waitUntil threw.", cause });
    }
  }

  /** `dismiss` closes a connection that only follows a run. It is called when `drain` is done, unless withdrawn. */
  addFollower(dismiss: () => void): () => void {
    this.#followers.add(dismiss);
    return () => void this.#followers.delete(dismiss);
  }

  async drain(timeout: number): Promise<void> {
    if (this.#stage === "serving") this.#stage = "draining";
    if (!(await this.#isIdleWithin(timeout))) {
      this.#stage = "ending";
      for (const end of [...this.#work.values()]) end?.();
      await this.#isIdleWithin(GRACE);
    }
    // The followers of the runs that have just ended are sent that end first.
    await new Promise((resolve) => setTimeout(resolve));
    for (const dismiss of this.#followers) dismiss();
  }

  async #isIdleWithin(time: number): Promise<boolean> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<false>((resolve) => {
      if (time !== Infinity) timer = setTimeout(resolve, time, false);
    });
    // Work begets work, as when a claim starts a run.
    while (this.#work.size > 0 && (await Promise.race([Promise.all(this.#work.keys()), late])));
    clearTimeout(timer);
    return this.#work.size === 0;
  }
}

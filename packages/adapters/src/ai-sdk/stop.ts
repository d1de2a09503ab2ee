// The signal that the SDK is given. An aborted SDK drops the results of its tools, and an approved call's must be kept.
import type { Call, History } from "./history.js";

export class Stop {
  readonly #controller = new AbortController();
  readonly stopped: Promise<void> = new Promise((resolve) =>
    this.signal.addEventListener("abort", () => resolve()),
  );
  readonly #runSignal: AbortSignal;
  readonly #approved: Call[];

  constructor(runSignal: AbortSignal, { calls }: History) {
    this.#runSignal = runSignal;
    this.#approved = [...calls.values()].filter(
      ({ approval, memo }) => approval?.approved && !memo.providerExecuted,
    );
    runSignal.addEventListener("abort", () => this.check(), { signal: this.signal });
    this.check();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Passes the run's abort on, unless an approved call still lacks its result. */
  check(): void {
    if (this.#runSignal.aborted && this.#approved.every(({ result }) => result)) this.abort();
  }

  abort(): void {
    this.#controller.abort(this.#runSignal.reason);
  }
}

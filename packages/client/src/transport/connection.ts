// Watches one connection: it ends at once when the run is stopped, or when the agent has been silent for too long.
import { overLimit } from "@runwire/core";
import type { Diagnostics } from "../diagnostics.js";

const IDLE_TICKS = 32;

/** Timers take a longer delay for none. */
const MAX_DELAY = 2 ** 31 - 1;

export class Connection {
  /** The silence is counted in ticks, so a read costs no new timer and no look at the clock. */
  silentTicks = 0;
  /** It has a signal of its own, because a durable run outlives it. */
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  /** Kept beside the signal, whose getter is too slow to ask at every read. */
  #isLeft = false;

  /** Throws once the connection has been left. */
  check(): void {
    if (this.#isLeft) throw this.signal.reason;
  }

  /** The network may have changed under the connection, so it has only a third of its time to show that it lives. */
  doubt(): void {
    this.silentTicks = Math.max(this.silentTicks, (IDLE_TICKS * 2) / 3);
  }

  /** Waits for `carry`. Silence or `stop` ends the wait, even if a `fetch` or a transport ignores its signal. */
  async watch(
    carry: () => Promise<void>,
    stop: AbortSignal,
    report: Diagnostics,
    idleTimeout: number,
  ): Promise<void> {
    let timer: ReturnType<typeof setInterval> | undefined;
    let leave = (): void => {};
    try {
      await new Promise<void>((resolve, reject) => {
        const fail = (error: unknown): void => {
          clearInterval(timer);
          this.#isLeft = true;
          this.#controller.abort(error);
          reject(error);
        };
        const tick = (): void => {
          if (++this.silentTicks <= IDLE_TICKS) return;
          const message = overLimit("The agent's silence", "idleTimeout", idleTimeout, "Send heartbeats");
          fail(report.error("idle-timeout", "RUN-10", message));
        };
        timer = setInterval(tick, Math.min(idleTimeout / IDLE_TICKS, MAX_DELAY));
        leave = (): void => fail(stop.reason);
        stop.addEventListener("abort", leave);
        carry().then(resolve, fail);
      });
    } finally {
      clearInterval(timer);
      stop.removeEventListener("abort", leave);
    }
  }
}

// Notices a proxy that holds a stream back until it ends.
import type { Exchange } from "../recording/exchange.js";

const CULPRIT = "proxy or a compressing middleware is probably holding the stream back";
const ADVICE = 'Flush after each event, turn compression off for it, and send "X-Accel-Buffering: no".';

/** Below these, a quick producer looks the same as a buffered one. In milliseconds. */
const MIN_SPAN = 250;
const MIN_WAIT = 500;

/** Compares when events arrived with when they were made. It breaks no rule, but users see no streaming. */
export class Buffering {
  #count = 0;
  #arrived = { first: Infinity, last: -Infinity };
  #stamped = { first: Infinity, last: -Infinity };

  add(at: number | undefined, timestamp: number | undefined): void {
    if (at === undefined) return;
    this.#count++;
    widen(this.#arrived, at);
    if (timestamp !== undefined) widen(this.#stamped, timestamp);
  }

  verdict(timing: Exchange["timing"]): string | undefined {
    const wait = this.#arrived.first;
    const spread = this.#arrived.last - wait;
    const span = this.#stamped.last - this.#stamped.first;
    const arrival = `All ${this.#count} events arrived within ${spread} ms, after a wait of ${wait} ms`;
    if (this.#count < 3) return undefined;
    // Events pile up unread while the checker itself is kept waiting.
    if (timing && timing.longestStall() >= MIN_SPAN / 2) return undefined;
    // Timestamps that span more than the exchange did are a replay's, or not in milliseconds.
    const trustsTimestamps = span >= 0 && span <= this.#arrived.last + MIN_SPAN;
    if (trustsTimestamps) {
      if (span < MIN_SPAN || spread >= span / 10) return undefined;
      return `${arrival}, but their timestamps span ${span} ms. A ${CULPRIT}. ${ADVICE}`;
    }
    // The wait alone is weaker evidence, so the burst must be tighter. On a busy machine it is none.
    if (timing?.isLocal || wait < MIN_WAIT || spread >= wait / 20) return undefined;
    return `${arrival}. Unless the producer made them all at once: a ${CULPRIT}. ${ADVICE}`;
  }
}

function widen(range: { first: number; last: number }, time: number): void {
  range.first = Math.min(range.first, time);
  range.last = Math.max(range.last, time);
}

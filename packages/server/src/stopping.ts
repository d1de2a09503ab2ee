// How a run winds down after a stop, or without a store after its client has left.

import { type ExpandedEvent, familyOf, isCleanEvent } from "@runwire/core";
import type { RunFinishedEvent, TokenUsage } from "@runwire/protocol";
import { toJson } from "./writer/json.js";

/** Milliseconds in which an agent that has been stopped may still return the tokens that it used. */
const LAST_WORD = 250;

interface Terms {
  readonly ids: Pick<RunFinishedEvent, "threadId" | "runId">;
  /** How long an approved call is awaited, in milliseconds. */
  readonly approvedCallTime: number;
  /** Whether an approved call lacks its result. */
  isAwaiting(): boolean;
  /** Ends the run with this event. */
  end(cancelled: RunFinishedEvent): void;
}

/**
 * The agent hears of a stop at once. But an approved call may be under way, and what it did must be on record,
 * so the run takes writes until that call has its result, and then the changes to the state that follow it.
 */
export class Stopping {
  readonly #terms: Terms;
  readonly #agent = new AbortController();
  readonly #writes = new AbortController();
  #isWindingDown = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(terms: Terms) {
    this.#terms = terms;
  }

  /** The agent's signal. */
  get signal(): AbortSignal {
    return this.#agent.signal;
  }

  /** Aborts when the run takes no more writes. */
  get closed(): AbortSignal {
    return this.#writes.signal;
  }

  stop(reason: unknown): void {
    if (this.signal.aborted) return;
    this.#isWindingDown = true;
    const isAwaiting = this.#terms.isAwaiting();
    this.#finishWithin(isAwaiting ? this.#terms.approvedCallTime : LAST_WORD);
    if (!isAwaiting) this.#writes.abort(reason);
    this.#agent.abort(reason);
  }

  /** Whether one of the agent's events is still in time. */
  admits({ type }: ExpandedEvent): boolean {
    if (!this.#isWindingDown) return true;
    if (this.#terms.isAwaiting()) {
      // By then the caller has written the event, which may be the result that was awaited.
      queueMicrotask(() => {
        if (this.#isWindingDown && !this.#terms.isAwaiting()) this.#finishWithin(LAST_WORD);
      });
      return true;
    }
    if (familyOf(type) !== "state") this.#writes.abort(this.signal.reason);
    return !this.closed.aborted;
  }

  /** The agent has returned or thrown after a stop, or its time is up. */
  finish(used?: TokenUsage[]): void {
    if (!this.#isWindingDown) return;
    this.abort(this.signal.reason);
    const cancelled = { type: "RUN_FINISHED", ...this.#terms.ids, outcome: { type: "cancelled" } } as const;
    this.#terms.end(withUsage(cancelled, used));
  }

  /** The run has ended some other way. */
  abort(reason: unknown): void {
    this.#isWindingDown = false;
    clearTimeout(this.#timer);
    this.#writes.abort(reason);
    this.#agent.abort(reason);
  }

  #finishWithin(delay: number): void {
    clearTimeout(this.#timer);
    if (delay !== Infinity) this.#timer = setTimeout(() => this.finish(), delay);
  }
}

/** The run must end even if the agent's figures cannot be sent. */
function withUsage(end: RunFinishedEvent, usage: TokenUsage[] | undefined): RunFinishedEvent {
  try {
    const counted = toJson({ ...end, usage });
    return isCleanEvent(counted) ? (counted as RunFinishedEvent) : end;
  } catch {
    return end;
  }
}

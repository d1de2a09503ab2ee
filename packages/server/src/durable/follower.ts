// Follows a run that is being written, here or on another instance.
import type { ExpandedEvent } from "@runwire/core";
import { isTerminal } from "../ending.js";
import { load } from "./load.js";
import { type Failure, failure, type Scope, warn } from "./scope.js";
import type { Entry } from "./store.js";
import { Alarm, LEASE, POLL } from "./timing.js";

/** The store's messages are only the quick way. When one is missed or none comes, the log is read. */
export class Follower {
  readonly #scope: Scope;
  readonly #alarm = new Alarm();
  readonly #inbox: Entry[] = [];
  #unsubscribe: (() => void) | undefined;
  #position = 0;
  #isEnded = false;
  #send: (events: ExpandedEvent[]) => void = () => {};

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** Call this before loading the thread, so that no entry falls between the two. */
  async listen(): Promise<void> {
    this.#unsubscribe = await this.#scope.store.onEntry(this.#scope.key, (entry) => {
      this.#inbox.push(entry);
      this.#alarm.hasten();
    });
  }

  close(): void {
    this.#unsubscribe?.();
  }

  /**
   * Sends the run's events after `position`, up to a terminal one or until `signal` aborts. Resolves to false
   * if it has missed events that the log no longer has, so that only a new replay can go on. It never rejects.
   */
  async follow(
    runId: string,
    position: number,
    send: (events: ExpandedEvent[]) => void,
    signal: AbortSignal,
  ): Promise<boolean> {
    this.#position = position;
    this.#send = send;
    this.#isEnded = false;
    const wake = (): void => this.#alarm.hasten();
    signal.addEventListener("abort", wake);
    let troubledSince = Infinity;

    try {
      while (!this.#isEnded && !signal.aborted) {
        await this.#alarm.wait(this.#inbox.length > 0 ? 0 : POLL);
        if (signal.aborted) break;
        const askedAt = performance.now();
        let problem: Failure | undefined;
        let cause: unknown;
        try {
          const standing = this.#take(this.#inbox.splice(0)) ? "current" : await this.#ask(runId);
          if (standing === "overtaken") return false;
          if (standing === "forgotten") problem = "store-lost";
        } catch (error) {
          problem = "store-unavailable";
          cause = error;
        }
        // A writer outlasts an outage of up to a lease, and restores what the store has lost. To give up sooner
        // would report a failure of a run that goes on.
        troubledSince = problem ? Math.min(troubledSince, askedAt) : Infinity;
        if (problem && performance.now() - troubledSince >= LEASE) {
          warn(this.#scope, problem, cause);
          send([failure(problem)]);
          break;
        }
      }
      return true;
    } finally {
      signal.removeEventListener("abort", wake);
    }
  }

  /** Sends the entries that come next. False if there were none at all, or some could not be placed. */
  #take(entries: readonly Entry[]): boolean {
    for (const entry of entries) {
      if (this.#isEnded) break;
      if (entry.position <= this.#position) continue;
      if (entry.position > this.#position + 1) return false;
      const events: ExpandedEvent[] = JSON.parse(entry.text);
      this.#position = entry.position;
      this.#isEnded = isTerminal(events.at(-1));
      this.#send(events);
    }
    return entries.length > 0;
  }

  /** Catches up from the log, and has the run ended if its writer has died. */
  async #ask(runId: string): Promise<"current" | "overtaken" | "forgotten"> {
    const { store, key } = this.#scope;
    const before = this.#position;
    const reading = await store.read(key, { after: before });
    this.#take(reading.entries);
    this.#take(this.#inbox.splice(0));
    if (this.#isEnded) return "current";
    if (reading.position < before) return "forgotten";

    const isCurrent = reading.position <= this.#position;
    if (isCurrent && reading.isLeased) return "current";
    const { thread } = await load(this.#scope);
    if (!thread.versionOf(runId)) return "forgotten";
    if (!isCurrent) return "overtaken";
    this.#take((await store.read(key, { after: this.#position })).entries);
    return "current";
  }
}

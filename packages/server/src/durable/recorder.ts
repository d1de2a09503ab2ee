// The writer of a live run: stores its events in batches, holds its lease, and ends it.

import { type ExpandedEvent, isEqual } from "@runwire/core";
import type { RunFinishedEvent } from "@runwire/protocol";
import { isCutShort, isTerminal } from "../ending.js";
import type { Exchange } from "../execute.js";
import { handled } from "../outlet.js";
import { type EventStream, openStream } from "../response.js";
import { Stopping } from "../stopping.js";
import { refuse } from "../writer/error.js";
import type { Sink } from "../writer/pipeline.js";
import { Finish } from "./finish.js";
import type { Version } from "./head.js";
import { listingOf } from "./listing.js";
import { threadOf } from "./load.js";
import { createStamper, stamped } from "./revision.js";
import { type Failure, failure, type Scope, stopNote, warn } from "./scope.js";
import type { Change } from "./store.js";
import type { StoredThread } from "./thread.js";
import { Alarm, BATCH, LEASE, pauseInBackground, RENEWAL, RETRY } from "./timing.js";

/** Unstored characters above which an agent that awaits its writes is paused. */
const PAUSE_AT = 256 * 1024;

/** How long, in milliseconds, a run's end is offered to a store that is down. */
const PATIENCE = 5 * 60 * 1000;

/** `behind`: the store has lost writes. `lost`: the thread is no longer this writer's. */
type Verdict = "written" | "noted" | "behind" | "lost";

/** What follows RUN_STARTED in the response: the events that catch the client up, and the revision before the run. */
interface Opening {
  readonly events: readonly ExpandedEvent[];
  readonly revision: string;
}

/**
 * A client is sent an event only once the store has it. So whatever any client has seen, a replay has too,
 * even if this process dies.
 */
export class Recorder implements Sink<string> {
  /** The client that started the run has no hold on it. */
  readonly stopping: Stopping;
  readonly #scope: Scope;
  /** Has every event so far, stored or not. */
  readonly #thread: StoredThread;
  readonly #run: Version & { readonly runId: string };
  readonly #stream: EventStream;
  readonly #open: (started: ExpandedEvent) => void;
  readonly #stamp: (event: ExpandedEvent) => ExpandedEvent;
  readonly #finish: Finish;
  readonly #alarm = new Alarm();
  readonly #unstored: { event: ExpandedEvent; frame: string }[] = [];
  #unstoredSize = 0;
  #position: number;
  /** Where the store is, if it has fallen behind `#position`. */
  #restoreAfter: number | undefined;
  #renewedAt = performance.now();
  #nextBatchAt = 0;
  /** The next write must not wait for its batch to fill, and the agent waits for it. */
  #isUrgent = false;
  #pause: { promise: Promise<void>; resume(): void } | undefined;
  #isCutOff = false;

  /** `position` is that of the entry with which the run took the thread. */
  constructor(scope: Scope, exchange: Exchange, thread: StoredThread, position: number, opening: Opening) {
    const { threadId, runId } = exchange.input;
    const stream = openStream(exchange, scope.settings);
    this.#scope = scope;
    this.#thread = thread;
    this.#run = thread.latest as Version & { runId: string };
    this.#stream = stream;
    this.#finish = new Finish(scope, thread);
    this.#position = position;
    this.#stamp = createStamper(scope, thread, exchange.standing);
    this.#open = (started): void => {
      const events = [started, ...opening.events];
      if (exchange.standing) events.push(stamped(events.pop() as ExpandedEvent, opening.revision));
      stream.send(events, { isReplay: true });
    };
    this.stopping = new Stopping({
      ids: { threadId, runId },
      approvedCallTime: scope.settings.limits.approvedCallTime,
      isAwaiting: () => thread.isAwaiting(),
      end: (cancelled) => this.#cancel(cancelled),
    });
    this.stopping.closed.addEventListener("abort", () => this.#resume());
    scope.settings.background.keep(this.#keep(), scope.diagnose, () => this.#fail("shutdown"));
  }

  get response(): Response {
    return this.#stream.response;
  }

  frame(event: ExpandedEvent): string {
    const { threadSize } = this.#scope.settings.limits;
    if (this.#unstoredSize > threadSize && !isTerminal(event)) {
      refuse(
        "limit",
        "SSE-8",
        `The agent wrote more than limits.threadSize (${threadSize}) ahead of the store. Await each write.`,
      );
    }
    return JSON.stringify(event);
  }

  write(frame: string, event: ExpandedEvent): void {
    // The claim stands for this event, and each replay has its own.
    if (event.type === "RUN_STARTED") this.#open(event);
    else if (this.stopping.admits(event)) this.#record(event, frame);
  }

  #record(event: ExpandedEvent, frame: string = JSON.stringify(event)): void {
    if (this.#run.end) return;
    if (isCutShort(event)) for (const result of this.#thread.missingResults()) this.#record(result);
    this.#thread.apply(event);
    this.#unstored.push({ event, frame });
    this.#unstoredSize += frame.length;
    // The agent goes on from a result only when that is stored, and so safe from a crash.
    if (isTerminal(event) || event.type === "TOOL_CALL_RESULT" || this.#unstoredSize > PAUSE_AT)
      this.#hurry();
    else if (this.#unstored.length === 1) this.#alarm.hasten(this.#delay());
  }

  /** Resolves when the store is ready for more, and rejects once the run takes no more writes. */
  ready(): Promise<void> {
    const signal = this.stopping.closed;
    if (signal.aborted) return handled(Promise.reject(signal.reason));
    if (!this.#isUrgent) return Promise.resolve();
    if (!this.#pause) {
      let resume = (): void => {};
      const resumed = new Promise<void>((resolve) => {
        resume = resolve;
      });
      this.#pause = { promise: handled(resumed.then(() => signal.throwIfAborted())), resume };
    }
    return this.#pause.promise;
  }

  #resume(): void {
    this.#pause?.resume();
    this.#pause = undefined;
  }

  #hurry(): void {
    this.#isUrgent = true;
    this.#alarm.hasten();
  }

  /** Milliseconds until the next write is due. */
  #delay(): number {
    if (this.#isUrgent || this.#restoreAfter !== undefined) return 0;
    const dueAt = this.#unstored.length > 0 ? this.#nextBatchAt : this.#renewedAt + RENEWAL;
    return dueAt - performance.now();
  }

  /** Makes one write at a time until the run's end is stored, or the thread is lost. Then it waits for `onFinish`. */
  async #keep(): Promise<void> {
    const { store, key, settings } = this.#scope;
    const { runTime } = settings.limits;
    const timer = runTime === Infinity ? undefined : setTimeout(() => this.#fail("timeout"), runTime);
    // Any write finds the note of a stop. Hearing of it only makes one happen sooner.
    const stopListening = store.onNote(key, () => this.#hurry());
    try {
      for (;;) {
        await this.#alarm.wait(this.#delay());
        const change = this.#nextChange();
        const count = this.#unstored.length;
        const sentAt = performance.now();
        const verdict = await this.#write(change);
        if (verdict === "lost") return this.#cutOff("instance-lost");
        if (verdict === "noted") this.stopping.stop(new DOMException("The run was stopped.", "AbortError"));
        if (verdict !== "written") continue;
        const finished = change.lease === 0 ? this.#finish.call() : undefined;
        this.#advance(change, count, sentAt);
        if (finished) return finished;
      }
    } catch (cause) {
      // A thread too large for one string, say. The lease runs out, and the next request ends the run.
      this.#cutOff("limit", cause);
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  }

  #nextChange(): Change {
    const thread = this.#thread;
    const { threadSize } = this.#scope.settings.limits;
    const isRestoring = this.#restoreAfter !== undefined;
    const hasEvents = this.#unstored.length > 0;
    const isDue = isRestoring || (hasEvents && thread.isCheckpointDue(this.#unstoredSize, threadSize));
    let checkpoint = isDue ? thread.checkpoint() : undefined;
    if (checkpoint !== undefined && checkpoint.length > threadSize && !this.#run.end) {
      this.#fail("limit");
      checkpoint = thread.checkpoint();
    }

    const { runId, writer, end } = this.#run;
    const hasEntry = this.#unstored.length > 0 || isRestoring;
    const text = `[${this.#unstored.map(({ frame }) => frame).join(",")}]`;
    const change = {
      owner: this.#scope.ownerKey,
      after: this.#restoreAfter ?? this.#position,
      writer,
      entry: hasEntry ? { position: this.#position + 1, text } : undefined,
      checkpoint,
      listing: isRestoring ? listingOf(this.#scope, thread) : undefined,
    };
    if (end) return { ...change, lease: 0, note: this.#finish.note };
    const renews = isRestoring || !hasEntry || performance.now() - this.#renewedAt >= RENEWAL;
    const unless = this.stopping.signal.aborted ? undefined : stopNote(runId);
    return { ...change, unless, lease: renews ? LEASE : undefined };
  }

  /** The store has the first `count` of the unstored events. */
  #advance({ entry, checkpoint, lease }: Change, count: number, sentAt: number): void {
    const stored = this.#unstored.splice(0, count);
    const events = stored.map(({ event }) => event);
    for (const { frame } of stored) this.#unstoredSize -= frame.length;
    this.#restoreAfter = undefined;
    this.#position = entry?.position ?? this.#position;
    this.#thread.noteStored(entry?.text ?? "", checkpoint);
    if (lease) this.#renewedAt = sentAt;
    // Only deltas start a batch's wait, so the first word of an answer is never held back.
    if (events.some((event) => "delta" in event)) this.#nextBatchAt = sentAt + BATCH;
    // What made a write urgent may have come while this one was on its way.
    this.#isUrgent &&= this.#unstored.length > 0;
    if (!this.#isUrgent) this.#resume();
    if (events.length > 0 && !this.#isCutOff)
      this.#stream.send(lease === 0 ? events.map(this.#stamp) : events);
  }

  /** Repeats the very same change until the store answers, since one that got no answer may have been made. */
  async #write(change: Change): Promise<Verdict> {
    const { store, key, diagnose } = this.#scope;
    for (;;) {
      try {
        const result = await store.write(key, change, diagnose);
        return result === "conflict" ? await this.#explain(change) : result;
      } catch (cause) {
        const silence = performance.now() - this.#renewedAt;
        // With the lease gone, another instance may end the run and start the next, so the agent must stop.
        if (silence > LEASE) this.#cutOff("store-unavailable", cause);
        if (silence > PATIENCE) return "lost";
        await (this.#isCutOff ? pauseInBackground(RETRY) : new Alarm().wait(RETRY));
      }
    }
  }

  /** Why the thread is not where the change expected it. */
  async #explain(change: Change): Promise<Verdict> {
    const { store, key } = this.#scope;
    const { runId, writer, end } = this.#run;
    const reading = await store.read(key, {});
    const stored = threadOf(reading);
    const storedEnd = stored.versionOf(runId)?.end;
    if (storedEnd)
      return change.lease === 0 && isEqual(storedEnd, JSON.parse(JSON.stringify(end))) ? "written" : "lost";

    const isMine = stored.latest?.writer === writer;
    if (isMine && reading.position === change.entry?.position) return "written";
    if (reading.position > this.#position || (reading.isLeased && !isMine)) return "lost";
    // The store has restarted with less than it had. This process has the whole thread, and writes it back.
    this.#restoreAfter = reading.position;
    return "behind";
  }

  /** A deliberate stop closes everything, and then finishes as cancelled (RUN-7). */
  #cancel(cancelled: RunFinishedEvent): void {
    for (const event of [...this.#thread.transcript.closers(), cancelled]) this.#record(event);
  }

  /** The event goes first: whatever the agent writes on hearing of the abort is then too late. */
  #fail(code: Failure, cause?: unknown): void {
    if (this.#run.end) return;
    const end = failure(code);
    warn(this.#scope, code, cause);
    this.#record(end);
    this.stopping.abort(new DOMException(end.message, code === "timeout" ? "TimeoutError" : "AbortError"));
  }

  /** Ends the run for its client without the store, which cannot be reached or no longer takes its writes. */
  #cutOff(code: Failure, cause?: unknown): void {
    if (this.#isCutOff) return;
    this.#isCutOff = true;
    if (this.#run.end) warn(this.#scope, code, cause);
    else this.#fail(code, cause);
    this.#resume();
    this.#stream.send([failure(code)]);
  }
}

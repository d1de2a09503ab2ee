// Calls a thread's `onFinish` in the order of its runs, and one at a time, on any number of instances.
//
// The write that ends a run also sets a note, which its instance renews until `onFinish` has settled. The next
// run's call waits for that note to go. If the instance dies, the note runs out as a lease does.
import { tellFinished } from "../ending.js";
import type { Version } from "./head.js";
import type { Scope } from "./scope.js";
import type { StoredThread } from "./thread.js";
import { Alarm, LEASE, POLL, RENEWAL } from "./timing.js";

/** The last of these versions that is a run. A `put` or a deletion has no `onFinish`. */
function lastRunOf(versions: readonly Version[]): Version | undefined {
  return versions.findLast(({ runId }) => runId !== undefined);
}

function noteOf({ writer }: Version): string {
  return `finishing:${writer}`;
}

/** Whether the `onFinish` of the last run among these versions is still to come, or at work. */
export async function isFinishing({ store, key }: Scope, versions: readonly Version[]): Promise<boolean> {
  const run = lastRunOf(versions);
  if (!run) return false;
  return (await store.read(key, { after: Number.MAX_SAFE_INTEGER, note: noteOf(run) })).isNoted;
}

/** Resolves when it no longer is, or after `patience` milliseconds. It never rejects. */
export async function untilFinished(
  scope: Scope,
  versions: readonly Version[],
  patience = Infinity,
): Promise<void> {
  const alarm = new Alarm();
  let isStale = false;
  const stopListening = scope.store.onNote(scope.key, () => {
    isStale = true;
    alarm.hasten();
  });
  const until = performance.now() + patience;
  let answeredAt = performance.now();
  // A store that has been out of reach for as long as a lease has let the note run out.
  while (performance.now() < Math.min(until, answeredAt + LEASE)) {
    isStale = false;
    const answer = await isFinishing(scope, versions).catch(() => undefined);
    if (answer === false) break;
    if (answer) answeredAt = performance.now();
    await alarm.wait(isStale ? 0 : Math.min(POLL, until - performance.now()));
  }
  stopListening();
}

/** The `onFinish` of a thread's latest run. */
export class Finish {
  /** The note for the write that ends the run. */
  readonly note: string | undefined;
  readonly #scope: Scope;
  readonly #thread: StoredThread;
  /** While the call for the run before may be pending. It is awaited from the start, so it seldom delays this one. */
  #earlier: Promise<void> | undefined;

  constructor(scope: Scope, thread: StoredThread) {
    this.#scope = scope;
    this.#thread = thread;
    if (!scope.settings.onFinish) return;
    this.note = noteOf(thread.latest as Version);
    const before = thread.head.versions.slice(0, -1);
    if (!lastRunOf(before)) return;
    this.#earlier = untilFinished(scope, before).then(() => {
      this.#earlier = undefined;
    });
  }

  /** Only the instance whose write ends the run calls this, so `onFinish` is called once. It never rejects. */
  async call(): Promise<void> {
    const { note } = this;
    const { store, key, settings, threadId, owner, diagnose } = this.#scope;
    const { runId, end } = this.#thread.latest as Required<Version>;
    if (note === undefined) return;
    // A note that cannot be renewed or removed runs out.
    const hold = (lifetime: number): Promise<void> => store.note(key, note, lifetime).catch(() => {});
    let renewed: Promise<void> | undefined;
    const timer = setInterval(() => {
      renewed = hold(LEASE);
    }, RENEWAL);
    timer.unref?.();

    if (this.#earlier) await this.#earlier;
    await tellFinished(settings, { threadId, runId, owner }, end, this.#thread.transcript.fold, diagnose);
    clearInterval(timer);
    await renewed;
    await hold(0);
  }
}

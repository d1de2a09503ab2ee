// Reads a thread from its store, and mends what a dead writer or an earlier release has left.
import { randomId } from "@runwire/core";
import { isCutShort } from "../ending.js";
import { Finish } from "./finish.js";
import { listingOf } from "./listing.js";
import { failure, type Scope, warn, write } from "./scope.js";
import type { Reading } from "./store.js";
import { type LogItem, StoredThread } from "./thread.js";
import { Alarm, LEASE, RETRY } from "./timing.js";

export interface Loaded {
  readonly thread: StoredThread;
  readonly reading: Reading;
}

/** The checkpoint that a withdrawn claim leaves of a thread that has had no run. */
export const NO_THREAD = "none";

/**
 * The thread as it stands. Whichever request comes upon it first ends a run whose writer has died, and brings a
 * thread of an earlier format into this one.
 */
export async function load(scope: Scope, note?: string): Promise<Loaded> {
  let lapsedAt = -Infinity;
  for (;;) {
    const reading = await scope.store.read(scope.key, { note });
    const loaded = { thread: threadOf(reading), reading };
    const { thread } = loaded;
    if (reading.isLeased) return loaded;
    // To take a live run for unknown or dead would start it twice, or end it for nothing.
    if (reading.isRecovering) await new Alarm().wait(RETRY);
    else if (!thread.isRunning()) {
      if (!thread.exists || thread.size.checkpoint > 0) return loaded;
      const end = thread.latest?.end;
      await commit(scope, loaded, end && isCutShort(end) ? thread.missingResults() : []);
    } else if (performance.now() - lapsedAt < LEASE) await endOrphan(scope, loaded);
    else {
      // The writer may share this process, and have been held up with it, as by a synchronous tool. It gets a
      // moment to renew. A lease that is still gone less than a lease later has not been renewed meanwhile.
      lapsedAt = performance.now();
      await new Alarm().wait(RETRY);
    }
  }
}

export function threadOf({ checkpoint, entries }: Reading): StoredThread {
  if (checkpoint === undefined || checkpoint === NO_THREAD) return new StoredThread();
  const thread = new StoredThread(checkpoint);
  for (const { text } of entries) {
    thread.noteStored(text, undefined);
    for (const item of JSON.parse(text)) thread.apply(item);
  }
  return thread;
}

/** Adds to a thread that no writer holds, and writes all of it. False if another request was first. */
async function commit(
  scope: Scope,
  { thread, reading }: Loaded,
  items: readonly LogItem[],
  note?: string,
): Promise<boolean> {
  const entry = { position: reading.position + 1, text: JSON.stringify(items) };
  for (const item of items) thread.apply(item);
  const whole = { checkpoint: thread.checkpoint(), listing: listingOf(scope, thread), lease: 0, note };
  return (await write(scope, { after: reading.position, writer: randomId(), entry, ...whole })) === "written";
}

/** Does nothing if the writer has come back, or another request was first. */
async function endOrphan(scope: Scope, loaded: Loaded): Promise<void> {
  const finish = new Finish(scope, loaded.thread);
  const items = [...loaded.thread.missingResults(), failure("instance-lost")];
  if (!(await commit(scope, loaded, items, finish.note))) return;
  warn(scope, "instance-lost");
  scope.settings.background.keep(finish.call(), scope.diagnose);
}

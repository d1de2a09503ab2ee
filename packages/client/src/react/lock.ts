// Lets one tab at a time work on a save. Browsers have Web Locks only on HTTPS and on localhost, and deny them
// to some frames. Without them, the tab at work keeps a lease in the storage.
import { memberOf, randomId } from "@runwire/core";
import type { Shelf } from "./shelf.js";

/** How long a tab that has crashed holds up the others. A hidden tab's timers fire once a second. */
const LEASE_TIME = 5000;
const RENEWAL_TIME = 1000;
const POLL_TIME = 100;

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Does the work once no other tab is at work on the save. */
export async function exclusively<T>(shelf: Shelf, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  const locks = globalThis.navigator?.locks;
  if (!locks) return underLease(shelf, signal, work);
  let isGranted = false;
  try {
    return await locks.request(`runwire:${shelf.key}`, { signal }, () => {
      isGranted = true;
      return work();
    });
  } catch (error) {
    if (isGranted || signal.aborted) throw error;
    return underLease(shelf, signal, work);
  }
}

function isLeased(shelf: Shelf): boolean {
  // A lease from the future is one from before the clock was set back.
  return Math.abs(Date.now() - Number(memberOf(shelf.readNote("lease"), "renewedAt"))) < LEASE_TIME;
}

async function underLease<T>(shelf: Shelf, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  while (isLeased(shelf)) {
    // The random part keeps tabs that wait for one lease from taking it at the same moment.
    await sleep(POLL_TIME * (1 + Math.random()));
    if (signal.aborted) throw signal.reason;
  }
  const holder = randomId();
  const renew = (): void => shelf.writeNote("lease", { holder, renewedAt: Date.now() });
  function release(): void {
    if (memberOf(shelf.readNote("lease"), "holder") === holder) shelf.writeNote("lease");
  }
  renew();
  const timer = setInterval(renew, RENEWAL_TIME);
  globalThis.addEventListener?.("pagehide", release);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    globalThis.removeEventListener?.("pagehide", release);
    release();
  }
}

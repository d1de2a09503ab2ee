// Time for a sandbox. It passes only when nothing else can happen, so a timeout costs no waiting and a
// hang shows at once.
import { setImmediate } from "node:timers/promises";
import type { Clock } from "@sinonjs/fake-timers";

/** A run that has not ended after this many timers is setting them for ever. */
const MAX_TIMERS = 1000;

/** Lets time pass whenever `work` has nothing else to do, until it ends. */
export async function settle<T>(work: () => Promise<T>, clock: Clock): Promise<T> {
  const strays: unknown[] = [];
  const onStray = (reason: unknown): number => strays.push(reason);
  let ended = false;
  const end = (): void => {
    ended = true;
  };
  const result = work();
  result.then(end, end);
  process.on("unhandledRejection", onStray);
  try {
    for (let timers = 0; ; timers++) {
      // By the next turn every microtask has run, and Node has reported stray rejections.
      await setImmediate();
      if (strays.length > 0) throw strays[0];
      if (ended) return await result;
      if (timers === MAX_TIMERS || clock.countTimers() === 0) throw new Error("the run never ends");
      clock.next();
    }
  } finally {
    process.off("unhandledRejection", onStray);
    clock.reset();
  }
}

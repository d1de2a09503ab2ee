import { setImmediate } from "node:timers/promises";

/** Time for a sandbox. It passes only when told to, so a timeout costs no waiting and a hang shows at once. */
export interface Clock {
  /** What the sandbox's code sees in place of the real ones. */
  globals: object;
  /** Moves to the next timer and fires it. False if there is none. */
  advance(): boolean;
  clear(): void;
}

interface Timer {
  due: number;
  /** The period of an interval. */
  every?: number;
  fire(): void;
}

export function createClock(): Clock {
  const timers = new Set<Timer>();
  let now = Date.now();
  const start = (timer: Timer): Timer => {
    timers.add(timer);
    return timer;
  };
  const stop = (timer: Timer): boolean => timers.delete(timer);
  return {
    globals: {
      setTimeout: (fire: () => void, delay = 0) => start({ due: now + delay, fire }),
      setInterval: (fire: () => void, every = 0) => start({ due: now + every, every, fire }),
      clearTimeout: stop,
      clearInterval: stop,
      Date: Object.assign(class extends Date {}, { now: () => now }),
      performance: { now: () => now },
    },
    advance(): boolean {
      const [next] = [...timers].sort((a, b) => a.due - b.due);
      if (!next) return false;
      now = Math.max(now, next.due);
      if (next.every === undefined) stop(next);
      else next.due = now + next.every;
      next.fire();
      return true;
    },
    clear: () => timers.clear(),
  };
}

/** A run that has not ended after this many timers is setting them for ever. */
const MAX_TIMERS = 1000;

/** Lets time pass whenever `work` has nothing else to do, until it ends. */
export async function settle<T>(work: () => Promise<T>, clock: Clock): Promise<T> {
  const strays: unknown[] = [];
  const onStray = (reason: unknown): number => strays.push(reason);
  let ended = false;
  const end = (): boolean => (ended = true);
  const result = work();
  result.then(end, end);
  process.on("unhandledRejection", onStray);
  try {
    for (let timers = 0; ; timers++) {
      // By the next turn every microtask has run, and Node has reported stray rejections.
      await setImmediate();
      if (strays.length > 0) throw strays[0];
      if (ended) return await result;
      if (timers === MAX_TIMERS || !clock.advance()) throw new Error("the run never ends");
    }
  } finally {
    process.off("unhandledRejection", onStray);
    clock.clear();
  }
}

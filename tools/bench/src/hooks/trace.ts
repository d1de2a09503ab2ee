// Reads the cost of a turn from Chromium's trace. Times are of the page's own thread on the processor, so that
// waiting for a busy machine does not count.

export const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];

/** The label of the `console.timeStamp` that marks the page's thread and the turn's start. */
export const START = "turn";

/** React renders in microtasks too, which the browser's own count of script time leaves out. */
const SCRIPT = ["FunctionCall", "EvaluateScript", "RunMicrotasks"];

/** In milliseconds. */
export interface Cost {
  readonly script: number;
  readonly longestTask: number;
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** The start and the duration by the clock, and the duration on the processor, in microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

export function costIn(trace: { traceEvents: TraceEvent[] }): Cost {
  const start = trace.traceEvents.find(
    ({ name, args }) => name === "TimeStamp" && args?.data?.message === START,
  );
  if (!start) throw new Error("The trace does not show the start of the turn.");
  const events = trace.traceEvents
    .filter(({ pid, tid, ts, dur = 0 }) => pid === start.pid && tid === start.tid && ts + dur >= start.ts)
    .sort((left, right) => left.ts - right.ts || (right.dur ?? 0) - (left.dur ?? 0));
  let script = 0;
  let longestTask = 0;
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (name === "RunTask") longestTask = Math.max(longestTask, tdur);
    if (!SCRIPT.includes(name) || ts < countedUntil) continue;
    script += tdur;
    countedUntil = ts + dur;
  }
  return { script: script / 1000, longestTask: longestTask / 1000 };
}

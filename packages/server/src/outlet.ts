// A response body with backpressure and heartbeats.
import { Backlog, PIECE } from "./backlog.js";
import type { Settings } from "./options.js";

/** Unread bytes above which an agent that awaits its writes is paused. */
const PAUSE_AT = 64 * 1024;

/** Unread bytes above which the connection is dropped, unless one frame may be nearly as large. */
const DROP_AT = 32 * 1024 * 1024;

/** A stall is counted in ticks, so that a read costs no look at the clock. */
const STALL_TICKS = 8;

/** A response body that is written to. */
export interface Outlet {
  readonly body: ReadableStream<Uint8Array>;
  /** Queues a frame. Once the run is aborted there is nobody to read it, and it does nothing. */
  write(frame: Uint8Array): void;
  /** Resolves when the reader is ready for more, and rejects once the run is aborted. */
  ready(): Promise<void>;
  /** Lets the reader fall this many bytes further behind. */
  allow(bytes: number): void;
  close(): void;
}

/** `onDrop` is told when the reader has stalled, or has fallen too far behind a writer that does not await `ready`. */
export function createOutlet(
  abort: AbortController,
  heartbeat: () => Uint8Array,
  { heartbeat: interval, limits }: Settings,
  onDrop: (error: Error) => void,
): Outlet {
  /** What does not fit the body's own queue. */
  const backlog = new Backlog();
  let queue: ReadableStreamDefaultController<Uint8Array>;
  let dropAt = Math.max(DROP_AT, 3 * limits.frameSize);
  /** `closing`: all has been written, and not yet read. */
  let stage: "open" | "closing" | "closed" = "open";
  let written = 0;
  let lastWrite = performance.now();
  let beatTimer: ReturnType<typeof setTimeout> | undefined;
  let stallTimer: ReturnType<typeof setInterval> | undefined;
  let pause: Promise<void> | undefined;
  let resume: (() => void) | undefined;

  const body = new ReadableStream<Uint8Array>(
    {
      start: (controller) => {
        queue = controller;
      },
      pull: flush,
      cancel: () => abort.abort(new DOMException("The client left before the run ended.", "AbortError")),
    },
    { highWaterMark: PAUSE_AT, size: (frame) => frame.byteLength },
  );
  const room = (): number => queue.desiredSize ?? 0;
  const unread = (): number => PAUSE_AT - room() + backlog.size;

  function flush(): void {
    while (backlog.size > 0 && room() > 0) queue.enqueue(backlog.take());
    if (unread() < PAUSE_AT) release();
    if (stage !== "closing" || unread() > 0) return;
    queue.close();
    stop();
  }

  function release(): void {
    resume?.();
    pause = resume = undefined;
  }

  function stop(): void {
    stage = "closed";
    clearTimeout(beatTimer);
    clearInterval(stallTimer);
    backlog.clear();
    release();
  }

  function drop(message: string): void {
    const error = new Error(message);
    onDrop(error);
    abort.abort(error);
  }

  function write(frame: Uint8Array): void {
    if (stage !== "open") return;
    lastWrite = performance.now();
    written += frame.length;
    if (backlog.size === 0 && frame.length <= PIECE && room() > 0) return queue.enqueue(frame);
    backlog.push(frame);
    flush();
    if (unread() <= dropAt) return;
    drop(
      `A client fell ${Math.round(dropAt / 2 ** 20)} MiB behind the agent, and was dropped. Without a store, await each write.`,
    );
  }

  function beat(): void {
    if (performance.now() - lastWrite >= interval) {
      if (unread() === 0) write(heartbeat());
      lastWrite = performance.now();
    }
    beatTimer = setTimeout(beat, lastWrite + interval - performance.now());
  }

  let lastRead = 0;
  let stalledTicks = 0;
  function checkProgress(): void {
    const read = written - unread();
    stalledTicks = read === lastRead && read < written ? stalledTicks + 1 : 0;
    lastRead = read;
    if (stalledTicks > STALL_TICKS)
      drop(`A client read nothing for limits.stallTime (${limits.stallTime} ms), and was dropped.`);
  }

  if (interval !== Infinity) beatTimer = setTimeout(beat, interval);
  if (limits.stallTime !== Infinity) stallTimer = setInterval(checkProgress, limits.stallTime / STALL_TICKS);
  stallTimer?.unref?.();
  abort.signal.addEventListener("abort", () => {
    if (stage !== "closed") queue.error(abort.signal.reason);
    stop();
  });

  return {
    body,
    write,
    allow(bytes: number): void {
      dropAt += bytes;
    },
    ready(): Promise<void> {
      if (abort.signal.aborted) return handled(Promise.reject(abort.signal.reason));
      if (stage !== "open" || unread() < PAUSE_AT) return Promise.resolve();
      pause ??= handled(
        new Promise<void>((resolve) => {
          resume = resolve;
        }).then(() => abort.signal.throwIfAborted()),
      );
      return pause;
    },
    close(): void {
      if (stage !== "open") return;
      stage = "closing";
      clearTimeout(beatTimer);
      release();
      flush();
    },
  };
}

/** A write need not be awaited, and a client that leaves must not end the process with an unhandled rejection. */
export function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

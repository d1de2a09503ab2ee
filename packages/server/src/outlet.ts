// A response body with backpressure and heartbeats.
import type { Settings } from "./options.js";

/** Unread bytes above which an agent that awaits its writes is paused. */
const PAUSE_AT = 64 * 1024;

/** Unread bytes above which the connection is dropped, unless one frame may be nearly as large. */
const DROP_AT = 32 * 1024 * 1024;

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

/** Only a writer that does not await `ready` gets far enough ahead for `onOverflow`. */
export function createOutlet(
  abort: AbortController,
  heartbeat: () => Uint8Array,
  { heartbeat: interval, limits }: Settings,
  onOverflow: (error: Error) => void,
): Outlet {
  let queue: ReadableStreamDefaultController<Uint8Array>;
  let dropAt = Math.max(DROP_AT, 3 * limits.frameSize);
  let isOpen = true;
  let lastWrite = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pause: Promise<void> | undefined;
  let resume: (() => void) | undefined;

  const body = new ReadableStream<Uint8Array>(
    {
      start: (controller) => {
        queue = controller;
      },
      pull: release,
      cancel: () => abort.abort(new DOMException("The client left before the run ended.", "AbortError")),
    },
    { highWaterMark: PAUSE_AT, size: (frame) => frame.byteLength },
  );
  const unread = (): number => PAUSE_AT - (queue.desiredSize ?? 0);

  function release(): void {
    resume?.();
    pause = resume = undefined;
  }

  function stop(): void {
    isOpen = false;
    clearTimeout(timer);
    release();
  }

  function write(frame: Uint8Array): void {
    if (!isOpen) return;
    lastWrite = performance.now();
    queue.enqueue(frame);
    if (unread() <= dropAt) return;
    const error = new Error(
      `A client fell ${Math.round(dropAt / 2 ** 20)} MiB behind the agent, and was dropped. Without a store, await each write.`,
    );
    onOverflow(error);
    abort.abort(error);
  }

  function beat(): void {
    if (performance.now() - lastWrite >= interval) {
      if (unread() === 0) write(heartbeat());
      lastWrite = performance.now();
    }
    timer = setTimeout(beat, lastWrite + interval - performance.now());
  }

  if (interval !== Infinity) timer = setTimeout(beat, interval);
  abort.signal.addEventListener("abort", () => {
    if (isOpen) queue.error(abort.signal.reason);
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
      if (!isOpen || unread() < PAUSE_AT) return Promise.resolve();
      pause ??= handled(
        new Promise<void>((resolve) => {
          resume = resolve;
        }).then(() => abort.signal.throwIfAborted()),
      );
      return pause;
    },
    close(): void {
      if (isOpen) queue.close();
      stop();
    },
  };
}

/** A write need not be awaited, and a client that leaves must not end the process with an unhandled rejection. */
export function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

// Decides when a stream is rendered. A render costs as much as the page holds, and reads come faster than anyone reads.

/** Text that grows twenty times a second still flows. */
const INTERVAL = 50;

export class Pacer {
  readonly #render: () => void;
  #lastRender = Number.NEGATIVE_INFINITY;
  #cancel: (() => void) | undefined;

  constructor(render: () => void) {
    this.#render = render;
  }

  /** Renders once the reads that have arrived are in, and no sooner than `INTERVAL` after the last time. */
  request(): void {
    if (this.#cancel) return;
    const render = (): void => {
      this.#cancel = undefined;
      this.#lastRender = performance.now();
      this.#render();
    };
    // An application's tests run in Node, where nobody watches, and where React's `act` waits for an immediate.
    const { setImmediate, clearImmediate, requestAnimationFrame } = globalThis as Partial<Timers>;
    if (setImmediate && !requestAnimationFrame) {
      const immediate = setImmediate(render);
      this.#cancel = () => clearImmediate?.(immediate);
    } else {
      const timer = setTimeout(render, Math.max(0, this.#lastRender + INTERVAL - performance.now()));
      this.#cancel = () => clearTimeout(timer);
    }
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}

interface Timers {
  setImmediate(callback: () => void): unknown;
  clearImmediate(immediate: unknown): void;
  requestAnimationFrame: unknown;
}

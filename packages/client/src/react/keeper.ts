// Holds a page's thread, does the user's actions on it one at a time, and saves it. It outlives its component
// for as long as a turn does. Its two kinds differ in where the truth is: in the browser, or on the server.
import { type ExpandedEvent, memberOf, randomId } from "@runwire/core";
import { NONE } from "@runwire/core/fold";
import { aborted } from "../error.js";
import { isResting, isStreaming } from "../life/phase.js";
import type { Snapshot } from "../life/snapshot.js";
import type { Thread } from "../thread.js";
import { cutShortIn } from "./cut-short.js";
import { LatestOptions, sessionOf, type UseThreadOptions } from "./options.js";
import { Outbox } from "./outbox.js";
import { type Save, Shelf } from "./shelf.js";

export function isBusy({ status }: Snapshot): boolean {
  return status === "running" || status === "executing";
}

/** One action, from when it is asked for. */
export interface Action<T> {
  /** Aborts if the user stops before the work has begun. */
  readonly signal: AbortSignal;
  /** Whether the work must not be done on a copy that may be out of date. */
  readonly needsLatest: boolean;
  work(): Promise<T>;
}

export abstract class Keeper {
  thread: Thread;
  readonly outbox: Outbox = new Outbox();
  readonly shelf: Shelf | undefined;
  /** The answers that were cut short before the last turn. */
  cutShort: readonly string[] = NONE;
  protected readonly options: LatestOptions;
  protected isOpen = false;
  /** Settles when every action so far has ended. */
  protected lastAction: Promise<unknown> | undefined;
  /** The mounted component's. `isStreamed` is true if a read of the network has made the change. */
  #listener: ((isStreamed: boolean) => void) | undefined;
  readonly #waiting = new Set<AbortController>();
  #watching: AbortController | undefined;
  /** Lasts longer than the watching, for as long as there are unsent messages to leave to the next page. */
  #guarding: AbortController | undefined;
  #unsubscribe: (() => void) | undefined;
  #hasRead = false;

  /** It reads no storage, network, clock or chance, because React may render on a server, or twice. */
  constructor(options: UseThreadOptions) {
    this.options = new LatestOptions(options, {
      onResponse: (response) => this.noteResponse(response),
      onEvent: (event) => this.noteEvent(event),
    });
    this.shelf = options.storageKey === undefined ? undefined : new Shelf(options.storageKey, this.options);
    this.thread = this.options.create(options.id ?? "");
  }

  /** Whether the thread on show may yet give way to a saved or a stored one. */
  abstract get isLoading(): boolean;
  /** Opens what is saved or stored. */
  protected abstract load(): void;
  /** Keeps up with other tabs and devices until the signal aborts. */
  protected abstract watch(signal: AbortSignal): void;
  /** Does the action's work once the thread is fit for it. */
  protected abstract admit<T>(action: Action<T>): Promise<T>;
  protected abstract save(): void;

  get snapshot(): Snapshot {
    return this.thread.getSnapshot();
  }

  /** Whether an action has yet to begin. */
  get isWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  /** Whether this page is making a turn, or has one to make. */
  get isAtWork(): boolean {
    return this.lastAction !== undefined || !isResting(sessionOf(this.thread).phase);
  }

  /** Whether something would be lost if the next component began afresh. */
  get isWorthKeeping(): boolean {
    return this.isAtWork || this.outbox.unsent.length > 0;
  }

  get isMounted(): boolean {
    return this.#listener !== undefined;
  }

  /** Whether a component with these options may show this thread, which another component has left. */
  isFor(options: UseThreadOptions): boolean | Promise<boolean> {
    return this.options.isSameUser(options);
  }

  /** Draws an id, unless the thread has one, and says whether it did. A server never calls this. */
  drawId(): boolean {
    if (this.thread.id !== "" || this.options.current.id !== undefined) return false;
    // The thread stays the same object, because the render that hydrated has handed it out.
    const session = sessionOf(this.thread);
    Object.assign(session.config, { id: randomId() });
    session.touch();
    return true;
  }

  setOptions(options: UseThreadOptions): void {
    if (options === this.options.current) return;
    this.options.current = options;
    this.options.applyTo(this.thread);
  }

  mount(listener: (isStreamed: boolean) => void): void {
    this.#listener = listener;
    this.#open();
    this.#guarding ??= this.#startGuarding();
    if (!this.#watching) {
      this.#watching = new AbortController();
      this.watch(this.#watching.signal);
    }
    this.changed();
  }

  unmount(listener: (isStreamed: boolean) => void): void {
    if (this.#listener === listener) this.#listener = undefined;
    // Strict mode mounts again at once.
    queueMicrotask(() => this.changed());
  }

  /** Does the work after all earlier actions. It begins at once if it has nothing to wait for. */
  act<T>(work: (thread: Thread) => Promise<T> | T, needsLatest = false): Promise<T> {
    this.#open();
    const waiting = new AbortController();
    const { signal } = waiting;
    this.#waiting.add(waiting);
    const begin = async (): Promise<T> => {
      if (signal.aborted) throw signal.reason;
      this.#waiting.delete(waiting);
      this.cutShort = cutShortIn(this.snapshot, this.cutShort);
      return work(this.thread);
    };
    const admit = (): Promise<T> =>
      signal.aborted ? Promise.reject(signal.reason) : this.admit({ signal, needsLatest, work: begin });

    const earlier = this.lastAction;
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.lastAction = ended;
    const done = earlier ? earlier.then(admit) : admit();
    this.changed();
    return done.finally(() => {
      this.#waiting.delete(waiting);
      if (this.lastAction === ended) this.lastAction = undefined;
      end();
      this.changed();
    });
  }

  /** Loads the thread again if that is what has failed. Undefined if it is not. */
  retryLoading(): Promise<void> | undefined {
    return undefined;
  }

  stop(): void {
    this.stopWaiting();
    this.thread.stop();
  }

  reset(): void {
    this.#open();
    this.stop();
    this.hold(this.options.create());
    this.shelf?.write(this.toSave());
    this.changed();
  }

  changed(isStreamed = false): void {
    if (this.#listener) this.#listener(isStreamed);
    else if (!this.isAtWork) {
      this.#watching?.abort();
      this.#watching = undefined;
      if (this.shelf && this.outbox.unsent.length > 0) return;
      this.#guarding?.abort();
      this.#guarding = undefined;
    }
  }

  /** Tells this thread's user from the browser's others, if a server can. */
  protected get ownerMark(): string | undefined {
    return undefined;
  }

  protected stopWaiting(): void {
    for (const waiting of this.#waiting) waiting.abort(aborted());
    this.#waiting.clear();
  }

  protected noteResponse(_response: Response): void {}

  protected noteEvent(_event: ExpandedEvent): void {
    this.#hasRead = true;
  }

  protected hold(thread: Thread, save?: Save): void {
    this.#unsubscribe?.();
    this.thread = thread;
    this.options.applyTo(thread);
    this.cutShort = Array.isArray(save?.cutShort) ? save.cutShort : NONE;
    const session = sessionOf(thread);
    let savedRunId: string | undefined;
    let savedInterrupts = session.fold.interrupts;
    // It runs at each read, so it asks for no snapshot, which would list every message.
    this.#unsubscribe = thread.subscribe(() => {
      const { phase, fold } = session;
      const isStreamed = this.#hasRead && isStreaming(phase);
      this.#hasRead = false;
      // A save costs as much as the thread holds, so a run's deltas wait for its end or for the page to go.
      const isSameRun = phase.runId === savedRunId && fold.interrupts === savedInterrupts;
      savedRunId = phase.runId;
      savedInterrupts = fold.interrupts;
      if (phase.name !== "replaying" && !(phase.name === "running" && isSameRun)) this.save();
      this.changed(isStreamed);
    });
  }

  protected toSave(): Save {
    return { ...this.thread.toJSON(), cutShort: this.cutShort.length > 0 ? this.cutShort : undefined };
  }

  /** Leaves the messages that the thread does not hold for the next page, and says whether there were any. */
  #leaveUnsent(): boolean {
    const own = this.outbox.toNote();
    const isOwnerUnknown = this.options.current.durable && this.ownerMark === undefined;
    if (!own || isOwnerUnknown) return false;
    // Another tab may have closed just before.
    this.shelf?.writeNote("unsent", { owner: this.ownerMark, contents: [...this.takeUnsent(), ...own] });
    return true;
  }

  /** Takes what earlier pages left unsent off the shelf, so that only one page gets it, and only its writer's. */
  protected takeUnsent(): readonly unknown[] {
    const note = this.shelf?.readNote("unsent");
    this.shelf?.writeNote("unsent");
    const contents = memberOf(note, "contents");
    return Array.isArray(contents) && memberOf(note, "owner") === this.ownerMark ? contents : NONE;
  }

  #open(): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.hold(this.thread);
    this.load();
  }

  /** Saves what the page holds when it goes. */
  #startGuarding(): AbortController {
    const guarding = new AbortController();
    const { signal } = guarding;
    let hasLeftNote = false;
    // React Native has none of these events, and a phone may end a hidden page without `pagehide`.
    globalThis.document?.addEventListener("visibilitychange", () => this.save(), { signal });
    const onHide = (): void => {
      this.save();
      hasLeftNote = this.#leaveUnsent();
    };
    globalThis.addEventListener?.("pagehide", onHide, { signal });
    globalThis.addEventListener?.("pageshow", () => hasLeftNote && this.takeUnsent(), { signal });
    return guarding;
  }
}

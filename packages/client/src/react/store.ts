// Joins one component to its thread: it finds a turn that an earlier component left, and decides when to render.
import type { ResumeEntry } from "@runwire/protocol";
import { type ChatActions, createActions } from "./actions.js";
import { type Chat, describe } from "./chat.js";
import { DurableKeeper } from "./durable-keeper.js";
import type { Keeper } from "./keeper.js";
import { LocalKeeper } from "./local-keeper.js";
import { identityOf, type UseThreadOptions } from "./options.js";

/** How many threads that nobody has come back to are remembered. */
const MAX_LEFT = 20;

/** A hidden page has no frames, and may still show the answer in its title. */
const LONGEST_FRAME = 100;

/** By identity: the threads whose component went during a turn, or with messages unsent. Only effects touch it. */
const left = /* @__PURE__ */ new Map<string, Keeper>();

/** Calls the listener at the next frame, unless the function that it returns is called first. */
function atNextFrame(listener: () => void): () => void {
  let isCancelled = false;
  const call = (): unknown => isCancelled || listener();
  const timer = setTimeout(call, LONGEST_FRAME);
  // An application's tests run in Node, which has no frames. There, React's `act` waits for an immediate.
  const { requestAnimationFrame, setImmediate } = globalThis as Record<string, unknown>;
  const schedule = (requestAnimationFrame ?? setImmediate ?? setTimeout) as (callback: () => void) => void;
  schedule(call);
  return () => {
    isCancelled = true;
    clearTimeout(timer);
  };
}

export class ChatStore {
  readonly identity: string;
  readonly #listeners = new Set<() => void>();
  readonly #answered = new Map<string, ResumeEntry>();
  readonly #actions: ChatActions = createActions(() => this.#findKeeper(), this.#answered);
  readonly #initial: Chat;
  #options: UseThreadOptions;
  #keeper: Keeper;
  #hasLooked = false;
  #chat: Chat;
  #isStale = false;
  #cancelFrame: (() => void) | undefined;

  constructor(options: UseThreadOptions) {
    this.identity = identityOf(options);
    this.#options = options;
    this.#keeper = options.durable ? new DurableKeeper(options) : new LocalKeeper(options);
    this.#chat = this.#initial = describe(this.#keeper, this.#actions, this.#answered, undefined);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getSnapshot = (): Chat => {
    if (this.#isStale) this.#chat = describe(this.#keeper, this.#actions, this.#answered, this.#chat);
    this.#isStale = false;
    return this.#chat;
  };

  /** A server cannot see the browser's storage, so a page hydrates from the thread as its options made it. */
  readonly getServerSnapshot = (): Chat => this.#initial;

  setOptions(options: UseThreadOptions): void {
    this.#options = options;
    this.#keeper.setOptions(options);
  }

  mount(): () => void {
    const keeper = this.#findKeeper();
    if (left.get(this.identity) === keeper) left.delete(this.identity);
    keeper.mount(this.#onChange);
    return () => this.#unmount();
  }

  #unmount(): void {
    const keeper = this.#keeper;
    const { id, storageKey } = this.#options;
    keeper.unmount();
    const hasName = id !== undefined || storageKey !== undefined;
    if (!hasName || !(keeper.isAtWork || keeper.outbox.unsent.length > 0)) return;
    left.set(this.identity, keeper);
    const resting = [...left].filter(([, { isAtWork }]) => !isAtWork);
    for (const [identity] of resting.slice(0, -MAX_LEFT)) left.delete(identity);
  }

  /** A child's effect may act before this component's has run, so whichever comes first looks. */
  #findKeeper(): Keeper {
    const found = this.#hasLooked ? undefined : left.get(this.identity);
    this.#hasLooked = true;
    if (!found) return this.#keeper;
    const isOurs = found.isFor(this.#options);
    if (isOurs === true) this.#adopt(found);
    else if (isOurs) {
      // While the server checks the user, this component loads the thread as a new page would.
      isOurs.then((isSo) => {
        const own = this.#keeper;
        if (!isSo || !own.isMounted || own.isAtWork || left.get(this.identity) !== found) return;
        own.unmount();
        this.#adopt(found);
        found.mount(this.#onChange);
      });
    }
    return this.#keeper;
  }

  #adopt(keeper: Keeper): void {
    left.delete(this.identity);
    this.#keeper = keeper;
    keeper.setOptions(this.#options);
  }

  /** All the reads of one frame are one render. Any other change, such as typing into the state, is shown at once. */
  readonly #onChange = (isStreamed: boolean): void => {
    if (isStreamed) this.#cancelFrame ??= atNextFrame(this.#publish);
    else this.#publish();
  };

  readonly #publish = (): void => {
    this.#cancelFrame?.();
    this.#cancelFrame = undefined;
    // An answer must not outlive its question, whose id a later one may take.
    if (this.#answered.size > 0 && this.#keeper.snapshot.interrupts.length === 0) this.#answered.clear();
    this.#isStale = true;
    for (const listener of [...this.#listeners]) listener();
  };
}

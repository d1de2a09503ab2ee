// Joins one component to its thread: it finds a turn that an earlier component left, and decides when to render.
import { randomId } from "@runwire/core";
import type { ResumeEntry } from "@runwire/protocol";
import { type ChatActions, createActions } from "./actions.js";
import { type Chat, describe } from "./chat.js";
import { DurableKeeper } from "./durable-keeper.js";
import type { Keeper } from "./keeper.js";
import { LocalKeeper } from "./local-keeper.js";
import { identityOf, type UseThreadOptions } from "./options.js";
import { Pacer } from "./pacer.js";

/** How many threads that nobody has come back to are remembered. */
const MAX_LEFT = 20;

/** By identity: the threads whose component went during a turn, or with messages unsent. Only effects touch it. */
const left = /* @__PURE__ */ new Map<string, Keeper>();

export class ChatStore {
  readonly #listeners = new Set<() => void>();
  readonly #answered = new Map<string, ResumeEntry>();
  readonly #actions: ChatActions = {
    ...createActions(() => this.#findKeeper(), this.#answered),
    reset: () => this.#reset(),
  };
  readonly #initial: Chat;
  #options: UseThreadOptions;
  /** The id that `reset` has drawn, which takes the place of the given one. */
  #drawnId: string | undefined;
  #keeper: Keeper;
  #hasLooked = false;
  #chat: Chat;
  #isStale = false;
  readonly #pacer = new Pacer(() => this.#publish());

  constructor(options: UseThreadOptions) {
    this.#options = options;
    this.#keeper = options.durable ? new DurableKeeper(options) : new LocalKeeper(options);
    this.#chat = this.#initial = describe(this.#keeper, this.#actions, this.#answered, undefined);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getSnapshot = (): Chat => {
    if (this.#keeper.drawId() || this.#isStale)
      this.#chat = describe(this.#keeper, this.#actions, this.#answered, this.#chat);
    this.#isStale = false;
    return this.#chat;
  };

  /** A server cannot see the browser's storage, so a page hydrates from the thread as its options made it. */
  readonly getServerSnapshot = (): Chat => this.#initial;

  setOptions(options: UseThreadOptions): void {
    this.#options = this.#drawnId === undefined ? options : { ...options, id: this.#drawnId };
    // After hydration, the first effects come before the first `getSnapshot`.
    if (this.#keeper.drawId()) this.#isStale = true;
    this.#keeper.setOptions(this.#options);
  }

  mount(): () => void {
    this.#look();
    this.#keeper.mount(this.#onChange);
    return () => this.#unmount();
  }

  #unmount(): void {
    const keeper = this.#keeper;
    const { id, storageKey } = this.#options;
    keeper.unmount(this.#onChange);
    if ((id === undefined && storageKey === undefined) || !keeper.isWorthKeeping) return;
    left.set(this.#identity, keeper);
    const resting = [...left].filter(([, { isAtWork }]) => !isAtWork);
    for (const [identity] of resting.slice(0, -MAX_LEFT)) left.delete(identity);
  }

  /** An id names one stored thread for good, so the new thread needs another, and a save of its own. */
  #reset(): void {
    const keeper = this.#findKeeper();
    if (!this.#options.durable || this.#options.id === undefined) return void keeper.reset();
    const { isMounted } = keeper;
    keeper.stop();
    this.#unmount();
    this.#drawnId = randomId();
    this.#options = { ...this.#options, id: this.#drawnId };
    this.#keeper = new DurableKeeper(this.#options);
    if (isMounted) this.mount();
  }

  get #identity(): string {
    return identityOf(this.#options);
  }

  /** A child's effect may act before this component's has run. */
  #findKeeper(): Keeper {
    if (!this.#hasLooked) this.#look();
    return this.#keeper;
  }

  /** Takes up the thread that was left under this identity, if it is the same user's. */
  #look(): void {
    this.#hasLooked = true;
    const found = left.get(this.#identity);
    if (!found) return;
    const isOurs = found === this.#keeper || found.isFor(this.#options);
    if (isOurs === true) this.#adopt(found);
    else if (isOurs) {
      // While the user is being checked, this component loads the thread as a new page would.
      isOurs.then((isSo) => {
        const own = this.#keeper;
        if (!isSo || !own.isMounted || own.isAtWork || left.get(this.#identity) !== found) return;
        own.unmount(this.#onChange);
        this.#adopt(found);
        found.mount(this.#onChange);
      });
    }
  }

  #adopt(keeper: Keeper): void {
    left.delete(this.#identity);
    this.#keeper = keeper;
    keeper.setOptions(this.#options);
  }

  /** A burst of reads is one render. Any other change, such as typing into the state, is shown at once. */
  readonly #onChange = (isStreamed: boolean): void => {
    if (isStreamed) this.#pacer.request();
    else this.#publish();
  };

  #publish(): void {
    this.#pacer.cancel();
    // An answer must not outlive its question, whose id a later one may take.
    if (this.#answered.size > 0 && this.#keeper.snapshot.interrupts.length === 0) this.#answered.clear();
    this.#isStale = true;
    for (const listener of [...this.#listeners]) listener();
  }
}

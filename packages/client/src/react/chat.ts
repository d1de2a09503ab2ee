// What `useThread` gives a component: the snapshot, what follows from it, and actions that suit event handlers.

import { isEqual } from "@runwire/core";
import { NONE } from "@runwire/core/fold";
import type { Interrupt, ResumeEntry } from "@runwire/protocol";
import { type ErrorCode, RunwireError } from "../error.js";
import type { Snapshot } from "../life/snapshot.js";
import type { RunOptions } from "../options.js";
import type { Thread } from "../thread.js";
import type { TurnResult } from "../turn/turn.js";
import { type ToolCallViews, toolCallViews } from "../view/tool-calls.js";
import { isBusy, Keeper } from "./keeper.js";
import type { UseThreadOptions } from "./options.js";

/** Undefined if no turn was made, or if it rejected: then the snapshot's `error` says why. */
type Turn = Promise<TurnResult | undefined>;

/** Each keeps its identity between renders, and rejects only if its arguments are at fault. */
export interface ChatActions {
  send(...args: Parameters<Thread["send"]>): Turn;
  /** Answers one of `questions`, or cancels it if there is no payload. The last answer resumes the turn. */
  answer(interruptId: string, payload?: unknown): Turn;
  addToolResult(...args: Parameters<Thread["addToolResult"]>): Turn;
  edit(...args: Parameters<Thread["edit"]>): Turn;
  regenerate(...args: Parameters<Thread["regenerate"]>): Turn;
  /** Takes up a turn that failed or was stopped, if `canRetry`. */
  retry(): Turn;
  stop(): void;
  /** Stops the turn, and starts a new thread in place of this one. */
  reset(): void;
}

export interface Chat<State = unknown> extends Snapshot<State>, ChatActions {
  /** It is replaced when a save is opened, and by `reset`. Its own methods do not wait for other tabs. */
  readonly thread: Thread<State>;
  readonly toolCalls: ToolCallViews;
  /** The interrupts that the user can answer now. */
  readonly questions: readonly Interrupt[];
  /** A turn is under way, in this tab or in another that shares its storage. */
  readonly isBusy: boolean;
  /** The last turn failed or was stopped, and no question stands in the way. */
  readonly canRetry: boolean;
}

/** The snapshot does not show these, and they are the application's to mend. */
const MISUSES: readonly ErrorCode[] = ["invalid-option", "invalid-input"];

function canRetry(snapshot: Snapshot): boolean {
  const { status, error, interrupts } = snapshot;
  if (isBusy(snapshot) || interrupts.length > 0) return false;
  // A message that was refused has left the history, so there is nothing to answer.
  if (error?.unsent?.role === "user") return false;
  return status === "failed" || status === "disconnected" || error !== undefined;
}

/** Goes back to the run that did not finish. If the turn ended between two runs, there is none. */
async function goOn(thread: Thread, options?: RunOptions): Promise<TurnResult> {
  try {
    return await thread.retry(options);
  } catch (error) {
    if (!(error instanceof RunwireError) || error.code !== "nothing-to-retry") throw error;
    return thread.continue(options);
  }
}

export class ChatStore {
  readonly #keeper: Keeper;
  readonly #listeners = new Set<() => void>();
  /** A run must answer every interrupt, so answers wait here, by interrupt id, for the last one. */
  readonly #answers = new Map<string, ResumeEntry>();
  readonly #initial: Chat;
  #chat: Chat | undefined;

  readonly #actions: ChatActions = {
    send: (...args) => this.#act((thread) => thread.send(...args)),
    answer: (interruptId, payload) => this.#answer(interruptId, payload),
    addToolResult: (toolCallId, ...rest) =>
      this.#act((thread) => {
        // A second click, or another tab, may have answered it.
        const isPending = thread.getSnapshot().pendingToolCallIds.includes(toolCallId);
        return isPending || isBusy(thread.getSnapshot())
          ? thread.addToolResult(toolCallId, ...rest)
          : undefined;
      }),
    edit: (...args) => this.#actIfFree((thread) => thread.edit(...args)),
    regenerate: (...args) => this.#actIfFree((thread) => thread.regenerate(...args)),
    retry: () => this.#actIfFree((thread) => (canRetry(thread.getSnapshot()) ? goOn(thread) : undefined)),
    stop: () => this.#keeper.stop(),
    reset: () => this.#keeper.reset(),
  };

  constructor(options: UseThreadOptions) {
    this.#keeper = new Keeper(options, () => this.#publish());
    this.#initial = this.getSnapshot();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getSnapshot = (): Chat => {
    this.#chat ??= this.#describe();
    return this.#chat;
  };

  /** A server cannot see the browser's storage, so a page hydrates from the thread as its options made it. */
  readonly getServerSnapshot = (): Chat => this.#initial;

  mount(): () => void {
    return this.#keeper.mount();
  }

  #describe(): Chat {
    const { thread, isWaiting } = this.#keeper;
    const own = thread.getSnapshot();
    const snapshot: Snapshot =
      isWaiting && !isBusy(own) ? { ...own, status: "running", error: undefined } : own;
    const open = isBusy(snapshot) ? NONE : snapshot.interrupts;
    return Object.freeze({
      ...snapshot,
      ...this.#actions,
      thread,
      toolCalls: toolCallViews(thread, snapshot),
      questions: this.#answers.size === 0 ? open : open.filter(({ id }) => !this.#answers.has(id)),
      isBusy: isBusy(snapshot),
      canRetry: canRetry(snapshot),
    });
  }

  #publish(): void {
    // An answer must not outlive its question, whose id a later one may take.
    const { interrupts } = this.#keeper.thread.getSnapshot();
    if (interrupts.length === 0) this.#answers.clear();
    this.#chat = undefined;
    for (const listener of [...this.#listeners]) listener();
  }

  async #act(work: (thread: Thread) => Promise<TurnResult> | undefined): Turn {
    try {
      return await this.#keeper.act(work);
    } catch (error) {
      if (error instanceof RunwireError && !MISUSES.includes(error.code)) return undefined;
      throw error;
    }
  }

  /** For what a second click must not do again. */
  async #actIfFree(work: (thread: Thread) => Promise<TurnResult> | undefined): Turn {
    return this.getSnapshot().isBusy ? undefined : this.#act(work);
  }

  async #answer(interruptId: string, payload: unknown): Turn {
    const { questions, interrupts } = this.getSnapshot();
    if (!questions.some(({ id }) => id === interruptId)) return undefined;
    const status = payload === undefined ? "cancelled" : "resolved";
    this.#answers.set(interruptId, { interruptId, status, payload });
    if (questions.length > 1) return void this.#publish();

    const resume = interrupts.flatMap(({ id }) => this.#answers.get(id) ?? []);
    this.#answers.clear();
    return this.#act((thread) => {
      // While this waited for the lock, another tab may have answered.
      const isStillAsked = isEqual(thread.getSnapshot().interrupts, interrupts);
      return isStillAsked ? goOn(thread, { resume }) : undefined;
    });
  }
}

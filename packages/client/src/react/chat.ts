// What `useThread` gives a component: the snapshot, what follows from it, and actions that suit event handlers.

import { NONE, share } from "@runwire/core/fold";
import type { Interrupt, ResumeEntry } from "@runwire/protocol";
import type { Snapshot } from "../life/snapshot.js";
import type { Thread } from "../thread.js";
import { pendingCalls, toolOf } from "../turn/calls.js";
import { type ToolCallViews, toolCallViews } from "../view/tool-calls.js";
import { type ChatActions, canRetry, isAnswerInDoubt } from "./actions.js";
import { cutShortIn } from "./cut-short.js";
import { isBusy, type Keeper } from "./keeper.js";
import { sessionOf } from "./options.js";
import type { QueuedMessage, UnsentMessage } from "./outbox.js";
import type { SaveError } from "./shelf.js";

/** What `useThread` returns: the thread's snapshot, what a page needs to know besides, and the actions. */
export interface Chat<State = unknown> extends Snapshot<State>, ChatActions {
  /** It is replaced when a save is opened, and by `reset`. Its own methods wait neither for that nor for other tabs. */
  readonly thread: Thread<State>;
  readonly toolCalls: ToolCallViews;
  /** The interrupts that the user can answer now. */
  readonly questions: readonly Interrupt[];
  /** The saved or stored thread has yet to arrive, so `messages` may be about to change. */
  readonly isLoading: boolean;
  /** A turn is under way: in this tab, or in another tab or device that this one follows. */
  readonly isBusy: boolean;
  /** The last turn failed or was stopped, or the thread could not be loaded, and no question stands in the way. */
  readonly canRetry: boolean;
  /** A frontend call was left waiting, as by a page that closed. It executes only on `continue`. */
  readonly canContinue: boolean;
  /** The messages that wait for a turn to end, and are not yet in `messages`. */
  readonly queued: readonly QueuedMessage[];
  /** The messages that were queued or refused and will not be sent. Each stays until it is sent again or dismissed. */
  readonly unsent: readonly UnsentMessage[];
  /** The assistant's messages whose run was stopped, failed or lost its connection. */
  readonly cutShortMessageIds: readonly string[];
  /** Why the storage does not hold the whole thread. The chat works all the same. */
  readonly saveError: SaveError | undefined;
}

/** Whether a call waits that the user does not answer with `addToolResult`. */
function hasCallToExecute(thread: Thread): boolean {
  const session = sessionOf(thread);
  return pendingCalls(session).some((slot) => {
    const tool = toolOf(slot, session.lastTurn);
    return !tool || tool.execute !== undefined;
  });
}

/** `answered` holds the answers that wait for the last one. What has not changed since `last` keeps its identity. */
export function describe(
  keeper: Keeper,
  actions: ChatActions,
  answered: ReadonlyMap<string, ResumeEntry>,
  last: Chat | undefined,
): Chat {
  const { thread, outbox, snapshot: own } = keeper;
  const snapshot: Snapshot =
    keeper.isWaiting && !isBusy(own) ? { ...own, status: "running", error: undefined } : own;
  const open = isBusy(snapshot) || isAnswerInDoubt(thread) ? NONE : snapshot.interrupts;
  // A delta cuts nothing short, so the history is not searched at each.
  const isDelta = last?.isBusy && isBusy(snapshot) && last.messages.length === snapshot.messages.length;
  return Object.freeze({
    ...snapshot,
    ...actions,
    thread,
    toolCalls: toolCallViews(thread, snapshot),
    questions: answered.size === 0 ? open : open.filter(({ id }) => !answered.has(id)),
    isLoading: keeper.isLoading,
    isBusy: isBusy(snapshot),
    canRetry: canRetry(thread, snapshot),
    canContinue:
      snapshot.status === "idle" && snapshot.pendingToolCallIds.length > 0 && hasCallToExecute(thread),
    queued: outbox.queued,
    unsent: outbox.unsent,
    cutShortMessageIds: isDelta
      ? last.cutShortMessageIds
      : share(last?.cutShortMessageIds ?? NONE, cutShortIn(snapshot, keeper.cutShort)),
    saveError: keeper.shelf?.error,
  });
}

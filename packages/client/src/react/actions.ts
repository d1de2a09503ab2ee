// The actions of `useThread`. They suit event handlers: a failure is shown, and a second click does nothing.

import { isEqual } from "@runwire/core";
import { keyOf, latestPairs } from "@runwire/core/fold";
import type { Message, ResumeEntry } from "@runwire/protocol";
import { type ErrorCode, RunwireError } from "../error.js";
import { isPrompt } from "../life/checkpoint.js";
import type { Snapshot } from "../life/snapshot.js";
import type { RunOptions } from "../options.js";
import type { Thread } from "../thread.js";
import { isDisowned, isPassing } from "../turn/durable.js";
import type { TurnResult } from "../turn/turn.js";
import { isBusy, type Keeper } from "./keeper.js";
import { sessionOf } from "./options.js";
import type { QueuedMessage } from "./outbox.js";

/** Undefined if no turn was made, or if it rejected: then `error` or `unsent` says why. */
type Turn = Promise<TurnResult | undefined>;

type Work = (thread: Thread) => Promise<TurnResult> | undefined;

/** Each keeps its identity between renders, and rejects only if its arguments are at fault. */
export interface ChatActions {
  send(...args: Parameters<Thread["send"]>): Turn;
  /** Answers one of `questions`, or cancels it if there is no payload. The last answer resumes the turn. */
  answer(interruptId: string, payload?: unknown): Turn;
  addToolResult(...args: Parameters<Thread["addToolResult"]>): Turn;
  edit(...args: Parameters<Thread["edit"]>): Turn;
  regenerate(...args: Parameters<Thread["regenerate"]>): Turn;
  /** Takes up a turn that failed or was stopped, or loads the thread again, if `canRetry`. */
  retry(): Turn;
  /** Executes the frontend calls that wait, and runs the agent with no new message. */
  continue(): Turn;
  stop(): void;
  /** Stops the turn, and starts a new thread in place of this one. A durable one gets a new `id`, and the old stays stored. */
  reset(): void;
  /** Removes a message from `unsent`. */
  dismiss(id: string): void;
}

/** The snapshot does not show these, and they are the application's to mend. */
const MISUSES: readonly ErrorCode[] = ["invalid-option", "invalid-input"];

/**
 * Whether a durable thread lost its connection with answers on their way. The server may have acted on them, so
 * the user is not asked again. `retry` finds out, and sends the same answers if they never arrived.
 */
export function isAnswerInDoubt(thread: Thread): boolean {
  const { config, phase } = sessionOf(thread);
  if (!config.durable || phase.name !== "failed") return false;
  return isPassing(phase.error) && !!phase.checkpoint?.request?.resume?.length;
}

/** A durable server replays a stopped run as one that has ended, which leaves the thread nothing to go back to. */
function wasStopped(thread: Thread, { outcome }: Snapshot = thread.getSnapshot()): boolean {
  return sessionOf(thread).config.durable && outcome?.type === "cancelled";
}

export function canRetry(thread: Thread, snapshot: Snapshot = thread.getSnapshot()): boolean {
  const { status, error, interrupts } = snapshot;
  if (isBusy(snapshot) || (interrupts.length > 0 && !isAnswerInDoubt(thread))) return false;
  // A message that was refused has left the history, so there is nothing to answer.
  if (error?.unsent?.role === "user") return false;
  // Another tab or device got there first, and the thread has since been caught up with it.
  if (status === "idle" && (error?.status === 409 || isDisowned(error))) return false;
  return (
    status === "failed" || status === "disconnected" || error !== undefined || wasStopped(thread, snapshot)
  );
}

/** Goes back to the run that did not finish. If the turn ended between two runs, there is none. */
async function goOn(thread: Thread, options?: RunOptions): Promise<TurnResult> {
  try {
    return await thread.retry(options);
  } catch (error) {
    if (!(error instanceof RunwireError) || error.code !== "nothing-to-retry") throw error;
    if (wasStopped(thread)) thread.setMessages((held) => held.slice(0, held.findLastIndex(isPrompt) + 1));
    return thread.continue(options);
  }
}

function lastUserMessage({ messages }: Thread): Message | undefined {
  return messages.findLast(({ role }) => role === "user");
}

/** `onFailure` hears of a turn's error before the page does. */
async function act(
  keeper: Keeper,
  work: Work,
  { needsLatest, onFailure }: { needsLatest?: boolean; onFailure?: (error: RunwireError) => void } = {},
): Turn {
  try {
    return await keeper.act(work, needsLatest);
  } catch (error) {
    if (!(error instanceof RunwireError)) throw error;
    if (error.unsent?.role === "user") keeper.outbox.handBack(error.unsent.content, error);
    onFailure?.(error);
    keeper.changed();
    if (MISUSES.includes(error.code)) throw error;
    return undefined;
  }
}

/** For work that puts the user's words into the history. If they do not get there, they come back. */
function write(keeper: Keeper, content: QueuedMessage["content"], work: Work): Turn {
  const { outbox } = keeper;
  const queued = outbox.enqueue(content);
  let isTaken = false;
  function take(thread: Thread): ReturnType<Work> {
    outbox.dequeue(queued);
    const before = lastUserMessage(thread);
    const turn = work(thread);
    // A thread that is free takes the message at once. One that the application runs itself queues it.
    isTaken = lastUserMessage(thread) !== before;
    return turn?.catch((error) => {
      isTaken ||= isEqual(lastUserMessage(thread)?.content, content) && lastUserMessage(thread) !== before;
      throw error;
    });
  }
  function onFailure(error: RunwireError): void {
    outbox.dequeue(queued);
    if (isTaken || error.unsent || error.code === "invalid-input") return;
    outbox.handBack(content, error);
    if (error.code === "unanswered-interrupt") Object.assign(error, { unsent: { ...queued, role: "user" } });
  }
  return act(keeper, take, { onFailure });
}

/** `answered` holds the answers that wait for the last one, because a run must answer every interrupt. */
export function createActions(
  keeperNow: () => Keeper,
  answered: Map<string, ResumeEntry>,
): Omit<ChatActions, "reset"> {
  function isFree(): boolean {
    const { isWaiting, snapshot } = keeperNow();
    return !isWaiting && !isBusy(snapshot);
  }

  return {
    send: (content, options) => write(keeperNow(), content, (thread) => thread.send(content, options)),

    async edit(messageId, content, options): Turn {
      const keeper = keeperNow();
      if (isFree()) return write(keeper, content, (thread) => thread.edit(messageId, content, options));
      const { queued, unsent } = keeper.outbox;
      const held = [...keeper.thread.messages.filter(({ id }) => id === messageId), ...queued, ...unsent];
      // Otherwise this is a second click.
      if (!held.some((message) => isEqual(message.content, content))) {
        keeper.outbox.handBack(content, new RunwireError("busy", "A turn is under way."));
        keeper.changed();
      }
      return undefined;
    },

    regenerate: async (options) =>
      isFree() ? act(keeperNow(), (thread) => thread.regenerate(options)) : undefined,

    async retry(): Turn {
      if (!isFree()) return undefined;
      const loading = keeperNow().retryLoading();
      if (loading) return void (await loading);
      return act(keeperNow(), (thread) => (canRetry(thread) ? goOn(thread) : undefined));
    },

    async continue(): Turn {
      if (!isFree()) return undefined;
      const { pendingToolCallIds } = keeperNow().snapshot;
      // Another tab or device may have executed the calls since they were shown here.
      const isAsShown = (thread: Thread): boolean =>
        isEqual(thread.getSnapshot().pendingToolCallIds, pendingToolCallIds);
      const work: Work = (thread) => (isAsShown(thread) ? thread.continue() : undefined);
      return act(keeperNow(), work, { needsLatest: pendingToolCallIds.length > 0 });
    },

    addToolResult(toolCallId, result, options): Turn {
      function keyOfCall({ messages }: Thread): string | undefined {
        const pair = latestPairs(messages).get(toolCallId);
        return pair && keyOf(pair);
      }
      const meant = keyOfCall(keeperNow().thread);
      return act(keeperNow(), (thread) => {
        // A second click, or another tab, may have answered it, and a later call may have taken its id.
        const snapshot = thread.getSnapshot();
        const isPending = snapshot.pendingToolCallIds.includes(toolCallId) || isBusy(snapshot);
        const isMeant = meant === undefined || keyOfCall(thread) === meant;
        return isPending && isMeant ? thread.addToolResult(toolCallId, result, options) : undefined;
      });
    },

    async answer(interruptId, payload): Turn {
      const keeper = keeperNow();
      const { interrupts } = keeper.snapshot;
      const open = interrupts.filter(({ id }) => !answered.has(id));
      const isAsked = open.some(({ id }) => id === interruptId) && !isAnswerInDoubt(keeper.thread);
      if (!isFree() || !isAsked) return undefined;
      const status = payload === undefined ? "cancelled" : "resolved";
      answered.set(interruptId, { interruptId, status, payload });
      if (open.length > 1) return void keeper.changed();

      const resume = interrupts.flatMap(({ id }) => answered.get(id) ?? []);
      answered.clear();
      return act(keeper, (thread) => {
        // While this waited for the lock, another tab may have answered.
        const isStillAsked = isEqual(thread.getSnapshot().interrupts, interrupts);
        return isStillAsked ? goOn(thread, { resume }) : undefined;
      });
    },

    stop: () => keeperNow().stop(),

    dismiss(id): void {
      keeperNow().outbox.dismiss(id);
      keeperNow().changed();
    },
  };
}

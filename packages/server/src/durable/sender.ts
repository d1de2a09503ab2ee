// What a request shows of its sender's copy of the thread. Our client says so, and for any other the history does.

import type { Standing } from "@runwire/core";
import type { Message, RunAgentInput } from "@runwire/protocol";
import { holdsCall, type PlacedCall, placedCalls } from "../approvals/asking.js";
import type { OpenAsking } from "./head.js";
import { isAlwaysHeld, isSameCopy } from "./messages.js";
import { locate } from "./revision.js";
import type { StoredThread } from "./thread.js";

export interface Sender {
  /** Whether it has missed another client's run, or a `put`, that bears on the first `count` stored messages. */
  isBehind(count: number): boolean;
  /** Whether it may lack any of the first `count` stored messages. The tail of its own last run counts here. */
  isLacking(count: number): boolean;
  /** How many stored messages it holds in their order from the first, as far as that is known. */
  readonly shared: number;
  /** Whether it has seen the end of the run that made this call. `hasResult` says that it answers the call. */
  hasSeenCall(call: PlacedCall, hasResult: boolean): boolean;
  hasSeenAsking(asking: OpenAsking, hasAnswer: boolean): boolean;
}

/** One request to a thread that is stored. */
export interface Visit {
  readonly thread: StoredThread;
  readonly input: RunAgentInput;
  /** Undefined unless the client has a revision. */
  readonly standing: Standing | undefined;
  readonly sender: Sender;
}

export function senderOf(thread: StoredThread, input: RunAgentInput, standing: Standing | undefined): Sender {
  return standing?.revision === undefined
    ? byHistory(thread, input)
    : byRevision(thread, standing, standing.revision);
}

function byRevision(
  thread: StoredThread,
  { runIds = [], after, changedBy }: Standing,
  revision: string,
): Sender {
  const { number, since } = locate(thread, revision);
  const own = since?.filter(({ runId }) => runId !== undefined && runIds.includes(runId)) ?? [];
  const isBehind = own.length !== since?.length;
  // It may have been cut off from the snapshots that were to catch it up in a run of its own.
  const held = thread.messages.findLastIndex(({ id }) => id === after) + 1;
  const isCurrent = number === thread.head.number;
  return {
    isBehind: () => isBehind,
    isLacking: () => !isCurrent,
    shared: changedBy || !since ? 0 : Math.min(held, ...own.map(({ shared = held }) => shared)),
    hasSeenCall: (_, hasResult) => isCurrent || (hasResult && !isBehind),
    hasSeenAsking: ({ askedIn }) => number >= askedIn,
  };
}

function byHistory(thread: StoredThread, input: RunAgentInput): Sender {
  const { messages: stored, head, latest } = thread;
  const heldIds = new Set(input.messages.map(({ id }) => id));
  const isHeld = ({ id }: Message): boolean => heldIds.has(id);
  const firstMissing = stored.findIndex((message) => isAlwaysHeld(message) && !isHeld(message));
  const isLacking = (count: number): boolean => firstMissing >= 0 && firstMissing < count;
  const isBare = !input.messages.some(({ role }) => role === "assistant");

  /** Whether all that it lacks is the tail of a run that it has had a part of. */
  function isCutOff(): boolean {
    const start = stored.findLastIndex(({ id }) => id === head.start?.messageId);
    // An edited message keeps its id, and a client that holds the earlier wording has had no part in that run.
    const prompt = head.start?.isAdded ? stored[start] : undefined;
    const hasSentPrompt =
      prompt && input.messages.some((copy) => copy.id === prompt.id && isSameCopy(prompt, copy, true));
    const ownFrom = hasSentPrompt ? start : start + 1;
    return firstMissing > start && (!head.start || stored.findLastIndex(isHeld) >= ownFrom);
  }

  function hasSeenCall(call: PlacedCall, isAnswered: boolean, isAskedOnce = false): boolean {
    const rivals = placedCalls(stored).filter(
      ({ id, messageId }) => id === call.id && messageId !== call.messageId,
    );
    // A client may answer without sending the history.
    return isBare
      ? isAnswered && rivals.length === 0
      : holdsCall(placedCalls(input.messages), call, rivals, isAskedOnce);
  }

  const removed = new Set(head.removedIds);
  const holdsRemoved = input.messages.some(
    ({ id }) => removed.has(id) && !thread.transcript.fold.history.entries.has(id),
  );
  const wasPut = latest?.runId === undefined;
  return {
    isBehind: (count) => wasPut || holdsRemoved || (isLacking(count) && !isCutOff()),
    isLacking,
    shared: firstMissing < 0 ? stored.length : firstMissing,
    hasSeenCall,
    hasSeenAsking({ call, runId, askedAfter, isRepeat }: OpenAsking, hasAnswer: boolean): boolean {
      if (input.parentRunId === runId || (isBare && hasAnswer && !isRepeat)) return true;
      return call ? hasSeenCall(call, false, !isRepeat) : askedAfter === undefined || heldIds.has(askedAfter);
    },
  };
}

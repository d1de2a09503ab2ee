// What `retry` goes back to: the thread at the agent's last tool result in a run, or else at the run's start.

import { changesBetween, isEqual, isObject, withChanges } from "@runwire/core";
import type { Interrupt, Message } from "@runwire/protocol";
import { answeringOnly, type Request } from "../turn/request.js";

/** What a thread sends to its agent, and what the agent waits for. */
export interface Contents {
  readonly messages: readonly Message[];
  readonly state: unknown;
  readonly interrupts: readonly Interrupt[];
}

export interface Checkpoint {
  /** A function, so that a run with many results does not list the history for each of them. */
  readonly messages: () => readonly Message[];
  readonly state: unknown;
  readonly interrupts: readonly Interrupt[];
  /** Absent in a restored thread: options may hold credentials, and are not saved. */
  readonly request?: Request;
}

export function checkpointOf({ messages, state, interrupts }: Contents, request?: Request): Checkpoint {
  return { messages: () => messages, state, interrupts, request };
}

export function contentsOf({ messages, state, interrupts }: Checkpoint): Contents {
  return { messages: messages(), state, interrupts };
}

/** The application has changed the state. That change, and none of the agent's, outlives a retry. */
export function withStateChange(checkpoint: Checkpoint, before: unknown, after: unknown): Checkpoint {
  const { state } = checkpoint;
  if (state === before) return { ...checkpoint, state: after };
  if (isObject(state) && isObject(before) && isObject(after))
    return { ...checkpoint, state: withChanges(state, changesBetween(before, after)) };
  return isEqual(before, after) ? checkpoint : { ...checkpoint, state: after };
}

/** With only these interrupts open. The answers to all others are spent, and are not sent again. */
export function withInterrupts(checkpoint: Checkpoint, interrupts: readonly Interrupt[]): Checkpoint {
  const { request } = checkpoint;
  if (interrupts === checkpoint.interrupts && !request?.resume) return checkpoint;
  return { ...checkpoint, interrupts, request: request && answeringOnly(request, interrupts) };
}

/** Whether a message is one that the agent answers. */
export function isPrompt({ role }: Message): boolean {
  return role === "user" || role === "tool";
}

/**
 * The checkpoint after a replay, which does not show where the run that failed began. If the replay has
 * brought a question or a result, that run began after the last of them.
 */
export function afterReplay(
  checkpoint: Checkpoint | undefined,
  held: readonly Message[],
  now: Contents,
): Checkpoint {
  if (checkpoint && isEqual(held.filter(isPrompt), now.messages.filter(isPrompt))) return checkpoint;
  // A result goes next to its call, so messages from before the run, such as reasoning, may follow the last one.
  const earlier = new Set(checkpoint?.messages().map(({ id }) => id));
  const last = now.messages.findLastIndex((message) => isPrompt(message) || earlier.has(message.id));
  const messages = now.messages.slice(0, last + 1);
  return withInterrupts(checkpointOf({ ...now, messages }, checkpoint?.request), now.interrupts);
}

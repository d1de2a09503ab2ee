// What `retry` goes back to: the thread at the agent's last tool result in a run, or else at the run's start.
import type { Interrupt, Message } from "@runwire/protocol";
import { freeze, isEqual, isObject, type JsonObject, setOwn } from "@runwire/protocol/stream";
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
  /** The state at the run's start, and the same with the application's changes since. */
  readonly initialState: unknown;
  readonly editedState: unknown;
  /** Absent in a restored thread: options may hold credentials, and are not saved. */
  readonly request?: Request;
}

export function checkpointOf({ messages, state, interrupts }: Contents, request?: Request): Checkpoint {
  return { messages: () => messages, state, interrupts, initialState: state, editedState: state, request };
}

export function contentsOf({ messages, state, interrupts }: Checkpoint): Contents {
  return { messages: messages(), state, interrupts };
}

function memberOf(node: JsonObject, key: string): unknown {
  return Object.hasOwn(node, key) ? node[key] : undefined;
}

/** `base` with the change from `before` to `after`, by top-level key and compared by value. */
function rebase(
  base: unknown,
  before: unknown,
  after: unknown,
  mayChange?: (key: string) => boolean,
): unknown {
  if (base === before) return after;
  if (!isObject(base) || !isObject(before) || !isObject(after)) return isEqual(before, after) ? base : after;
  const rebased = { ...base };
  for (const key of Object.keys({ ...before, ...after })) {
    const value = memberOf(after, key);
    if (isEqual(memberOf(before, key), value) || mayChange?.(key) === false) continue;
    if (value === undefined) delete rebased[key];
    else setOwn(rebased, key, value);
  }
  return freeze(rebased);
}

/** The application has changed the state. That change, and none of the agent's, outlives a retry. */
export function withStateChange(checkpoint: Checkpoint, before: unknown, after: unknown): Checkpoint {
  const { state, editedState } = checkpoint;
  return {
    ...checkpoint,
    state: rebase(state, before, after),
    editedState: rebase(editedState, before, after),
  };
}

/**
 * The agent's state, with those of the application's changes that a snapshot has wiped out unawares. A key
 * to which the agent has given a new value keeps it, because the agent may have built on the change.
 */
export function withOwnChanges({ initialState, editedState }: Checkpoint, state: unknown): unknown {
  if (initialState === editedState || !isObject(state) || !isObject(initialState)) return state;
  return rebase(state, initialState, editedState, (key) => {
    const value = memberOf(state, key);
    return value === undefined || isEqual(value, memberOf(initialState, key));
  });
}

/** With only these interrupts open. The answers to all others are spent, and are not sent again. */
export function withInterrupts(checkpoint: Checkpoint, interrupts: readonly Interrupt[]): Checkpoint {
  const { request } = checkpoint;
  return { ...checkpoint, interrupts, request: request && answeringOnly(request, interrupts) };
}

function isPrompt({ role }: Message): boolean {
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
  const messages = now.messages.slice(0, now.messages.findLastIndex(isPrompt) + 1);
  return withInterrupts(checkpointOf({ ...now, messages }, checkpoint?.request), now.interrupts);
}

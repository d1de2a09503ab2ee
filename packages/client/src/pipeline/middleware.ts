// The application's hooks on the way in and on the way out.

import { type Emit, isObject } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import type { Diagnostics } from "../diagnostics.js";
import { callbackFailed } from "../error.js";
import { clone } from "../own.js";

/** An event before enforcement: its type may be unknown, and its fields wrong. */
interface UncheckedEvent {
  type: string;
  [key: string]: unknown;
}

/**
 * Changes what a thread sends or receives. Both hooks are synchronous, and middlewares run in the order of
 * their list.
 */
export interface Middleware {
  /** Returns the input to send. The one it is given is a copy, and may be changed. */
  input?(input: RunAgentInput): RunAgentInput;
  /** Calls `emit` for each event to pass on: none drops the event. */
  event?(event: UncheckedEvent, emit: (event: object) => void): void;
}

export function throughInputHooks(input: RunAgentInput, middleware: readonly Middleware[]): RunAgentInput {
  try {
    return middleware.reduce(
      (given, hooks) => (hooks.input ? clone(hooks.input(clone(given))) : given),
      input,
    );
  } catch (cause) {
    throw callbackFailed("Middleware", cause);
  }
}

/** What a hook emits moves on after it returns, so it can neither catch a rejection nor be blamed for one. */
export function throughEventHook(hooks: Middleware, next: Emit<unknown>, report: Diagnostics): Emit<unknown> {
  if (!hooks.event) return next;
  let emitted: unknown[] | undefined;
  function emit(event: object): void {
    if (emitted) emitted.push(clone(event));
    else report.warning("listener-failed", "PROC-1", "Dropped an event: middleware must emit at once.");
  }
  return (event) => {
    if (!isObject(event) || typeof event.type !== "string") return next(event);
    const events: unknown[] = [];
    emitted = events;
    try {
      hooks.event?.(event as UncheckedEvent, emit);
    } catch (cause) {
      throw callbackFailed("Middleware", cause);
    }
    emitted = undefined;
    for (const made of events) next(made);
  };
}

// The one class of error that the client throws, and its codes.

import type { FatalCode } from "@runwire/core";
import type { Message } from "@runwire/protocol";

/** Why a call failed. A code never changes its meaning, and the manual explains each. */
export type ErrorCode =
  | FatalCode
  | "no-events"
  | "http-status"
  | "network"
  | "aborted"
  | "idle-timeout"
  | "busy"
  | "invalid-option"
  | "callback-failed"
  | "unanswered-interrupt"
  | "expired-interrupt"
  | "nothing-to-retry"
  | "invalid-save"
  | "newer-save";

export type ErrorDetails = Partial<
  Pick<
    RunwireError,
    "rule" | "eventIndex" | "path" | "option" | "status" | "reason" | "body" | "retryAfter" | "cause"
  >
>;

/** Every failure of the client. Test `code`, which is stable; the wording is not. */
export class RunwireError extends Error {
  override readonly name = "RunwireError";
  declare readonly code: ErrorCode;
  /** The protocol rule behind the failure, such as `TEXT-1`. */
  declare readonly rule?: string;
  /** Where in the stream it failed, counting from 0. */
  declare readonly eventIndex?: number;
  /** A JSON Pointer into the event or the input. */
  declare readonly path?: string;
  /** The option of `Thread` that would have let this stream pass. */
  declare readonly option?: "lenient";
  /** The status of a refused request. */
  declare readonly status?: number;
  /** The `code` of a refusal whose body is JSON, such as `thread-behind`. */
  declare readonly reason?: string;
  /** The start of a refused request's response body. */
  declare readonly body?: string;
  /** The milliseconds that a refusal's `Retry-After` asks for. */
  declare readonly retryAfter?: number;
  /** The message that the thread took out of its history because it was refused: for its size, or with a 409. */
  declare readonly unsent?: Message;

  constructor(code: ErrorCode, message: string, details?: ErrorDetails) {
    super(message);
    Object.assign(this, { code }, details);
  }
}

/** Whether the connection gave way, so that the agent may still be at work. */
export function isCut({ code }: RunwireError): boolean {
  return code === "network" || code === "truncated" || code === "idle-timeout";
}

/** What was thrown, in words. */
export function messageOf(thrown: unknown): string {
  try {
    return String((thrown as Error | undefined)?.message || thrown);
  } catch {
    return "unknown error";
  }
}

/** For a throw from one of the application's functions that a run cannot do without. */
export function callbackFailed(name: string, cause: unknown): RunwireError {
  return new RunwireError("callback-failed", `${name} threw: ${messageOf(cause)}`, { cause });
}

export function aborted(cause?: unknown): RunwireError {
  return new RunwireError("aborted", "The run was stopped.", { rule: "RUN-10", cause });
}

export function requireOption(holds: unknown, message: string): asserts holds {
  if (!holds) throw new RunwireError("invalid-option", message);
}

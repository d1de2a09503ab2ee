// A server's translations of single events for an older client. Those that must remember what is open are in
// subagents.ts and thinking.ts.

import {
  type Emit,
  type ExpandedEvent,
  familyOf,
  PROTOBUF_MEDIA_TYPE,
  quote,
  SSE_MEDIA_TYPE,
} from "@runwire/core";
import type { RunFinishedEvent, RunFinishedOutcome } from "@runwire/protocol";
import { edit } from "./edit.js";
import {
  dropFileSources,
  dropRole,
  flatten,
  flattenContent,
  flattenToolResults,
  mediaToBinary,
  type Translate,
} from "./messages.js";
import type { Trace } from "./trace.js";

type Stage = (emit: Emit<ExpandedEvent>, trace: Trace) => Emit<ExpandedEvent>;

/** Applies a translation of a request's messages to those of a snapshot, or of an echoed input. */
function inMessages(event: ExpandedEvent, translate: Translate, trace: Trace): ExpandedEvent {
  if (event.type === "MESSAGES_SNAPSHOT") return translate(event, trace, "/messages");
  if (event.type === "RUN_STARTED") return translate(event, trace, "/input/messages");
  return event;
}

/** The run's end as an error, which every client shows. Usage and metadata are kept. */
function asError(event: RunFinishedEvent, code: string, message: string): ExpandedEvent {
  const { threadId, runId, outcome, result, ...rest } = event;
  return { ...rest, type: "RUN_ERROR", code, message };
}

export function sendSse(accept: string, { report }: Trace): string {
  if (accept.includes(PROTOBUF_MEDIA_TYPE)) {
    report.notice("era-translated", "VER-7", "Sent SSE in place of protobuf for peerVersion.");
  }
  return SSE_MEDIA_TYPE;
}

export const flattenResults: Stage = (emit, trace) => (event) => {
  if (event.type === "TOOL_CALL_RESULT") emit(flatten(event, event.messageId, "", trace));
  else emit(inMessages(event, flattenToolResults, trace));
};

export const withholdFileSources: Stage = (emit, trace) => (event) =>
  emit(inMessages(event, dropFileSources, trace));

/** The list repeats what the stream has shown, so the client can work it out. */
export const omitPendingCalls: Stage = (emit, trace) => (event) => {
  if (event.type !== "RUN_FINISHED") return emit(event);
  emit(edit(event, "/outcome/pendingToolCallIds", (_, path) => trace.note(path)));
};

/**
 * Ends a run of this outcome with an error whose code is the outcome's type. With its outcome removed, the run
 * would read as a success, and a downgrade keeps the outcome (VER-8).
 */
export function outcomeToError(type: RunFinishedOutcome["type"], message: string): Stage {
  return (emit, trace) => (event) => {
    if (event.type !== "RUN_FINISHED" || event.outcome?.type !== type) return emit(event);
    trace.lose(`the outcome ${type}, and sent RUN_ERROR`, "/outcome");
    emit(asError(event, type, message));
  };
}

/** These clients ignore `outcome`, so they would show a run that waits for an approval as done. */
export const interruptToError: Stage = (emit, trace) => (event) => {
  if (event.type !== "RUN_FINISHED" || event.outcome?.type !== "interrupt") return emit(event);
  const { interrupts } = event.outcome;
  for (const { id } of interrupts) trace.lose(`interrupt ${quote(id)}, and sent RUN_ERROR`, "/outcome");
  const questions = interrupts.map(({ message, reason }) => message ?? reason).join("; ");
  const message = `The agent needs an answer, which this version of the client cannot send: ${questions}`;
  emit(asError(event, "interrupt-unsupported", message));
};

export const sendBinaryParts: Stage = (emit, trace) => (event) =>
  emit(inMessages(event, mediaToBinary, trace));

export const dropEmptyDeltas: Stage = (emit, trace) => (event) => {
  const isText = event.type === "TEXT_MESSAGE_CONTENT" || event.type === "REASONING_MESSAGE_CONTENT";
  if (isText && event.delta === "") trace.note("/delta");
  else emit(event);
};

export const withholdReasoningMessages: Stage = (emit, trace) => (event) =>
  emit(inMessages(event, dropRole("reasoning"), trace));

export const withholdActivities: Stage = (emit, trace) => (event) => {
  if (familyOf(event.type) === "activity") trace.lose(event.type);
  else emit(inMessages(event, dropRole("activity"), trace));
};

export const sendPlainContent: Stage = (emit, trace) => (event) =>
  emit(inMessages(event, flattenContent, trace));

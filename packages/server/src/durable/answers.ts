// Decides what a request's resume entries mean for a stored thread, and which of its calls must be closed.

import { isExpired, quote } from "@runwire/core";
import type { ResumeEntry, ToolCallResultEvent } from "@runwire/protocol";
import type { Answer } from "../agent.js";
import { isGranted, type PlacedCall, toAnswer } from "../approvals/asking.js";
import { declinedResult, lapsedResult, missingResult } from "../approvals/results.js";
import { Refusal } from "../refusal.js";
import type { Head, OpenAsking, TakenAnswer } from "./head.js";
import type { Visit } from "./sender.js";
import type { StoredThread } from "./thread.js";

export interface Answered {
  /** The entries that the agent is given. */
  readonly resume: ResumeEntry[];
  readonly answers: Answer[];
  /** The askings whose time was up. */
  readonly expired: OpenAsking[];
  /** The ids of entries that come second: their interrupts have been answered or abandoned. */
  readonly late: string[];
  /** The ids of entries for interrupts that this thread has never raised. */
  readonly unknown: string[];
}

export function answeredBefore(interruptId: string): Refusal {
  const message = `Interrupt ${quote(interruptId)} has already been answered or abandoned, so this answer was not used.`;
  return new Refusal(409, "interrupt-answered", message);
}

export function judgeAnswers({ thread, input, sender }: Visit): Answered {
  const answered: Answered = { resume: [], answers: [], expired: [], late: [], unknown: [] };
  if (!input.resume) return answered;
  const open = new Map(thread.head.open.map((asking) => [asking.interrupt.id, asking]));
  const askedIds = new Set(thread.head.askedIds);
  const judged = new Set<string>();
  for (const entry of input.resume) {
    const id = entry.interruptId;
    if (judged.has(id)) continue;
    judged.add(id);
    const asking = open.get(id);
    // An agent may use an id again. A client that has not seen the new question is answering the old one.
    if (!asking || !sender.hasSeenAsking(asking, true))
      (askedIds.has(id) ? answered.late : answered.unknown).push(id);
    else if (entry.status === "resolved" && isExpired(asking.interrupt)) answered.expired.push(asking);
    else {
      answered.resume.push(entry);
      answered.answers.push(toAnswer(entry, asking));
    }
  }
  return answered;
}

export function hasAnswered({ answers, expired }: Answered): boolean {
  return answers.length + expired.length > 0;
}

/** The run's answers, after the earlier approvals of these open calls: an agent may ask more before it acts. */
export function takenBy({ taken }: Head, { answers }: Answered, calls: readonly PlacedCall[]): TakenAnswer[] {
  if (answers.length === 0) return [];
  return [
    ...taken.filter(({ toolCallId }) => calls.some(({ id }) => id === toolCallId)),
    ...answers.map((answer) => ({
      interruptId: answer.interruptId,
      toolCallId: answer.call?.id,
      isGranted: isGranted(answer),
    })),
  ];
}

/** The askings that stay open during the run. An approval is used up now, and a run with no answer abandons all. */
export function leftOpen({ open }: Head, { answers, expired }: Answered): OpenAsking[] {
  if (answers.length === 0) return [];
  const isUsed = ({ interrupt: { id, toolCallId } }: OpenAsking): boolean =>
    toolCallId !== undefined && answers.some(({ interruptId }) => interruptId === id);
  return open.filter((asking) => !isUsed(asking) && !expired.includes(asking));
}

/**
 * A result for each of these open calls that the run cannot settle, because a model provider refuses a history
 * in which a call has none. `frontend` has the names of the request's tools.
 */
export function closeCalls(
  thread: StoredThread,
  calls: readonly PlacedCall[],
  answered: Answered,
  frontend: readonly string[],
): ToolCallResultEvent[] {
  const names = (asking: { call?: { id: string } }, id: string): boolean => asking.call?.id === id;
  const held = [...answered.answers, ...leftOpen(thread.head, answered)];
  const unsettled = thread.missingResults();
  return calls.flatMap((call) => {
    const { id, name } = call;
    if (held.some((asking) => names(asking, id))) return [];
    if (thread.head.open.some((asking) => names(asking, id))) return declinedResult(id);
    const known = unsettled.find(({ toolCallId }) => toolCallId === id);
    if (!known && frontend.includes(name)) return missingResult(id);
    // An agent that is resumed may yet complete a call of its own.
    if (answered.answers.length > 0) return [];
    if (known) return known;
    return answered.unknown.length > 0 ? lapsedResult(id) : missingResult(id);
  });
}

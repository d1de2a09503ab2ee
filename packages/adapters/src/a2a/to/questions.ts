// Interrupts as the questions of a task. A task has one status, so they are asked one at a time.
import { type Message as A2AMessage, type Part, type Task, TaskState } from "@a2a-js/sdk";
import type { Interrupt, Message, ResumeEntry } from "@runwire/protocol";
import type { Answer } from "@runwire/server";
import type { Drop } from "../../diagnose.js";
import { dataPart, textPart, toContent } from "../parts.js";

/** The metadata of the status message that holds them, so that the task store keeps them. */
export const QUESTIONS_KEY = "runwire.questions";

interface Question extends Interrupt {
  /** The call to approve, which an A2A client has no other way to see. */
  toolCall?: { name: string; arguments: string };
}

export interface Questions {
  /** The first is the one that is being asked. */
  open: Question[];
  /** One that was stored without its interrupt is passed on, but does not count as checked. */
  answers: (Answer | ResumeEntry)[];
}

export function toQuestions(interrupts: readonly Interrupt[], messages: readonly Message[]): Questions {
  const calls = messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  const open = interrupts.map((interrupt) => ({
    ...interrupt,
    toolCall: calls.findLast(({ id }) => id === interrupt.toolCallId)?.function,
  }));
  return { open, answers: [] };
}

/** The question as text, and as data whatever else a client needs in order to answer. */
export function questionParts({ message, reason, responseSchema, toolCall, expiresAt }: Question): Part[] {
  const text = textPart(message ?? reason);
  const hasDetails = responseSchema || toolCall || expiresAt;
  return hasDetails ? [text, dataPart({ reason, responseSchema, toolCall, expiresAt })] : [text];
}

/** The task's questions once the message has answered the first. Undefined if it has asked none. */
export function answerFirst(
  task: Task | undefined,
  { messageId, parts }: A2AMessage,
  drop: Drop,
): Questions | undefined {
  if (task?.status?.state !== TaskState.TASK_STATE_INPUT_REQUIRED) return undefined;
  const questions: Questions | undefined = task.status.message?.metadata?.[QUESTIONS_KEY];
  const [asked, ...open] = questions?.open ?? [];
  if (!questions || !asked) return undefined;
  // A client that sends its answer again must not thereby answer the next question.
  const isRepeat = task.history.filter((message) => message.messageId === messageId).length > 1;
  if (isRepeat) {
    drop("a message that the task had already been sent");
    return questions;
  }
  const { toolCall, ...interrupt } = asked;
  const call = toolCall && asked.toolCallId !== undefined ? { id: asked.toolCallId, ...toolCall } : undefined;
  const payload = payloadOf(parts, drop);
  const answer: Answer = { interruptId: asked.id, status: "resolved", payload, interrupt, call };
  return { open, answers: [...questions.answers, answer] };
}

/** A data part is the payload itself, which is how a client meets a `responseSchema`. */
function payloadOf(parts: readonly Part[], drop: Drop): unknown {
  const data = parts.find(({ content }) => content?.$case === "data");
  if (!data) return toContent(parts, drop);
  if (parts.length > 1) drop("the parts of an answer beside its first data part");
  return data.content?.value;
}

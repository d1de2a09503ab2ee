// Decides what one run asks of the A2A agent. That agent keeps the conversation, so only what is new is sent.
import { Message, type Part, Role, SendMessageRequest } from "@a2a-js/sdk";
import type { ResumeEntry, RunAgentInput, UserMessage } from "@runwire/protocol";
import { isObject, quote, randomId } from "@runwire/protocol/stream";
import type { Run } from "@runwire/server";
import type { Drop } from "../../diagnose.js";
import { toParts, valuePart } from "../parts.js";

/** The metadata of a message that says which context it came from, if the agent chose its own. */
export const CONTEXT_KEY = "runwire.a2aContextId";

/** A task that waits for the answer in this run's input. */
interface Answer {
  taskId: string;
  contextId: string;
  /** The user message that the task had been sent last. */
  lastSentId: string | null;
  entry: ResumeEntry;
}

export interface Plan {
  /** The task whose question the user has abandoned. */
  taskToCancel?: string;
  request?: SendMessageRequest;
}

/** A client returns nothing of an interrupt but its id, so the id says which task asked. */
export function interruptIdOf(taskId: string, contextId: string, input: RunAgentInput): string {
  const sent = lastUserMessage(input)?.id ?? "";
  // One task can ask many times, and each question needs an id of its own.
  return new URLSearchParams({ task: taskId, context: contextId, sent, question: randomId() }).toString();
}

export function plan(run: Run, drop: Drop): Plan {
  const { input } = run;
  reportLosses(input, drop);
  const answer = findAnswer(run);
  const latest = lastUserMessage(input);
  const isNew = latest !== undefined && latest.id !== answer?.lastSentId;
  const parts = isNew ? toParts(latest.content, drop) : [];
  const contextId = answer?.contextId ?? contextOf(input);

  if (answer?.entry.status === "resolved") {
    const answered = [valuePart(answer.entry.payload ?? ""), ...parts];
    return { request: toRequest(answered, { contextId, taskId: answer.taskId }, input) };
  }
  const request = parts.length > 0 ? toRequest(parts, { contextId }, input) : undefined;
  return { taskToCancel: answer?.taskId, request };
}

function findAnswer(run: Run): Answer | undefined {
  let answer: Answer | undefined;
  for (const entry of run.input.resume ?? []) {
    const id = new URLSearchParams(entry.interruptId);
    const taskId = id.get("task");
    if (taskId && !answer) {
      answer = { taskId, contextId: id.get("context") ?? "", lastSentId: id.get("sent"), entry };
    } else {
      const message = `The answer to ${quote(entry.interruptId)} was skipped: no task waits for it.`;
      run.diagnose?.({ level: "warning", code: "unknown-interrupt", rule: "INT-5", message });
    }
  }
  return answer;
}

function lastUserMessage({ messages }: RunAgentInput): UserMessage | undefined {
  return messages.findLast((message) => message.role === "user");
}

function contextOf({ messages, threadId }: RunAgentInput): string {
  const chosen = messages.map(({ metadata }) => metadata?.[CONTEXT_KEY]);
  return chosen.findLast((id) => typeof id === "string") ?? threadId;
}

function toRequest(
  parts: Part[],
  ids: { contextId: string; taskId?: string },
  input: RunAgentInput,
): SendMessageRequest {
  const message = { ...Message.fromJSON({ ...ids, messageId: randomId(), role: Role.ROLE_USER }), parts };
  return { ...SendMessageRequest.fromJSON({ metadata: input.forwardedProps }), message };
}

function reportLosses({ messages, tools, context, state, forwardedProps }: RunAgentInput, drop: Drop): void {
  if (tools.length > 0) drop("the frontend's tools");
  if (context.length > 0) drop("the context entries");
  if (!isObject(state) || Object.keys(state).length > 0) drop("the state");
  if (forwardedProps !== undefined && !isObject(forwardedProps)) drop("forwardedProps that are no object");
  if (messages.some(({ role }) => role === "system" || role === "developer")) {
    drop("the system and developer messages");
  }
}

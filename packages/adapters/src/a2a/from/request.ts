// Decides what one run asks of the A2A agent. That agent keeps the conversation, so only what is new is sent.
import { Message, type Part, Role, SendMessageRequest } from "@a2a-js/sdk";
import { isObject, parseJson, quote, randomId } from "@runwire/core";
import type { ResumeEntry, RunAgentInput, UserMessage } from "@runwire/protocol";
import type { Run } from "@runwire/server";
import type { Drop } from "../../diagnose.js";
import { textPart, toParts } from "../parts.js";
import type { Extent } from "./content-writer.js";

export interface TaskIds {
  taskId: string;
  contextId: string;
}

/** A task whose question is answered in this run's input. */
export interface Waiting extends TaskIds {
  /** The user message that the task had been sent last. */
  lastSentId: string | null;
  /** How much of each artifact the client had when the task asked. */
  shown: Record<string, Extent> | undefined;
  entry: ResumeEntry;
}

/** Without a store a client may return to a process that never saw the interrupt, so its id says all. */
export function interruptIdOf(
  { taskId, contextId }: TaskIds,
  shown: Record<string, Extent>,
  input: RunAgentInput,
): string {
  const sent = lastUserMessage(input)?.id ?? "";
  // One task can ask many times, and each question needs an id of its own.
  const fields = {
    task: taskId,
    context: contextId,
    sent,
    shown: JSON.stringify(shown),
    question: randomId(),
  };
  return new URLSearchParams(fields).toString();
}

/** `parts` are those of the user's message, if the agent has not had it. */
export function readInput(run: Run, drop: Drop): { waiting: Waiting | undefined; parts: Part[] } {
  reportLosses(run.input, drop);
  const waiting = findWaiting(run);
  const latest = lastUserMessage(run.input);
  const isNew = latest !== undefined && latest.id !== waiting?.lastSentId;
  return { waiting, parts: isNew ? toParts(latest.content, drop) : [] };
}

/** For a thread that starts a context after its first turn: the text of the conversation, which the agent lacks. */
export function earlierTurns(input: RunAgentInput): Part[] {
  const latest = input.messages.findLastIndex(({ role }) => role === "user");
  const earlier = input.messages.slice(0, latest);
  if (!earlier.some(({ role }) => role === "user")) return [];
  const turns = earlier.flatMap(({ role, content = "" }) => {
    if (role !== "user" && role !== "assistant") return [];
    const text = Array.isArray(content)
      ? content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n")
      : content;
    return text === "" ? [] : { role, text };
  });
  return [textPart(`The conversation before this message: ${JSON.stringify(turns)}`)];
}

export function toRequest(parts: Part[], ids: Partial<TaskIds>, input: RunAgentInput): SendMessageRequest {
  const message = { ...Message.fromJSON({ ...ids, messageId: randomId(), role: Role.ROLE_USER }), parts };
  return { ...SendMessageRequest.fromJSON({ metadata: input.forwardedProps }), message };
}

/** With a store, `resume` has only answers to this thread's own interrupts. */
function findWaiting(run: Run): Waiting | undefined {
  let waiting: Waiting | undefined;
  for (const entry of run.input.resume ?? []) {
    const id = new URLSearchParams(entry.interruptId);
    const taskId = id.get("task");
    if (taskId && !waiting) {
      const listed = parseJson(id.get("shown") ?? "");
      const isExtents = isObject(listed) && Object.values(listed).every(Array.isArray);
      const shown = isExtents ? (listed as Record<string, Extent>) : undefined;
      waiting = { taskId, contextId: id.get("context") ?? "", lastSentId: id.get("sent"), shown, entry };
    } else {
      const message = `The answer to ${quote(entry.interruptId)} was skipped: no task waits for it.`;
      run.diagnose({ level: "warning", code: "unknown-interrupt", rule: "INT-5", message });
    }
  }
  return waiting;
}

function lastUserMessage({ messages }: RunAgentInput): UserMessage | undefined {
  return messages.findLast((message) => message.role === "user");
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

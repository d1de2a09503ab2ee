// A short way to write what happens to one thread over several runs, and to read what it holds afterwards.
import { Thread } from "../../src/index.js";
import { finished, started, threadOn } from "./support.js";

export { finished, history, started, text } from "./support.js";

export const SHELF_1 = '{"shelf":1}';
export const SHELF_2 = '{"shelf":2}';
export const HALF = '{"sh';

export const user = (id: string) => ({ id, role: "user", content: "Hi" });
export const said = (id: string, content = "Hello") => ({ id, role: "assistant", content });
export const card = (id: string) => ({ id, role: "activity", activityType: "progress", content: {} });
export const thought = (id: string) => ({ id, role: "reasoning", content: "Hm" });
export const tool = (id: string, toolCallId: string, content = "found") => ({
  id,
  role: "tool",
  toolCallId,
  content,
});

/** An assistant message with calls, each an id or an id and its arguments. */
export const calls = (id: string, ...list: (string | [id: string, args: string])[]) => ({
  id,
  role: "assistant",
  toolCalls: list.map((item) => {
    const [callId, args] = typeof item === "string" ? [item, SHELF_1] : item;
    return { id: callId, type: "function", function: { name: "lookup", arguments: args } };
  }),
});

export const open = (toolCallId: string, { parent, name = "lookup", args = SHELF_1 }: any = {}) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName: name, parentMessageId: parent },
  ...(args ? [{ type: "TOOL_CALL_ARGS", toolCallId, delta: args }] : []),
];
export const close = (toolCallId: string) => ({ type: "TOOL_CALL_END", toolCallId });
export const call = (toolCallId: string, options = {}) => [...open(toolCallId, options), close(toolCallId)];
export const result = (messageId: string, toolCallId: string, content = "found") => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});
export const thinking = (messageId: string) => [
  { type: "REASONING_MESSAGE_START", messageId, role: "reasoning" },
  { type: "REASONING_MESSAGE_CONTENT", messageId, delta: "Hm" },
  { type: "REASONING_MESSAGE_END", messageId },
];

export const showing = (messageId: string) => ({
  type: "ACTIVITY_SNAPSHOT",
  messageId,
  activityType: "progress",
  content: {},
});

export const echoing = (...messages: object[]) => ({
  ...started,
  input: { threadId: "t1", runId: "r1", messages, tools: [], context: [] },
});
export const failed = { type: "RUN_ERROR", message: "Overloaded" };
export const asking = (id: string, toolCallId?: string) => ({
  ...finished,
  outcome: { type: "interrupt", interrupts: [{ id, reason: "approval", toolCallId }] },
});

/** One line for a message. A random id is left out, and so is the wording of the client's own error. */
function lineOf({ id, role, content, toolCalls, toolCallId, error }: any): string {
  const name = id.length < 36 ? id : "*";
  if (role === "tool") return `${name} answers ${toolCallId}: ${error ? "error" : content}`;
  const listed = (toolCalls ?? []).map((made: any) => `calls ${made.id} ${made.function.arguments}`);
  return [name, role === "assistant" && content, ...listed].filter(Boolean).join(" ");
}

type Step = readonly [
  action: "run" | "continue" | "retry" | "connect" | "setMessages" | "restore",
  ...given: unknown[],
];

/**
 * Takes a thread with these messages through the steps. A step is a method, and the events that the agent
 * answers it with, after RUN_STARTED unless they bring their own. Open interrupts are approved, and the
 * application's tool answers with the number of times that it has run.
 */
export async function converse(messages: object[], ...steps: Step[]) {
  let executions = 0;
  const tools = [{ name: "lookup", description: "Finds a book", execute: () => `ran ${++executions}` }];
  let { thread, options, play } = threadOn("sse", { messages: messages as any, limits: { rounds: 1 } });
  let last: Awaited<ReturnType<typeof play>> | undefined;
  for (const [action, ...given] of steps) {
    const items: any[] = given.flat();
    if (action === "setMessages") thread.setMessages(items);
    else if (action === "restore") thread = Thread.restore(JSON.parse(JSON.stringify(thread)), options);
    else {
      const resume = thread
        .getSnapshot()
        .interrupts.map(({ id }) => ({ interruptId: id, status: "resolved" }));
      const isNew = action === "run" || action === "continue";
      const request = {
        ...(action === "continue" && { tools }),
        ...(isNew && resume.length > 0 && { resume }),
      };
      const events = items[0]?.type === "RUN_STARTED" ? items : [started, ...items];
      last = await play(events, thread, action, request);
    }
  }
  const snapshot = thread.getSnapshot();
  return {
    holds: snapshot.messages.map(lineOf),
    pending: snapshot.pendingToolCallIds,
    interrupts: snapshot.interrupts.map(({ id }) => id),
    executions,
    /** The rest is of the last run. */
    sent: last?.input?.messages.map(lineOf),
    approved: last?.input?.resume?.map(({ interruptId }: any) => interruptId) ?? [],
    warnings: last?.warnings,
    error: last?.error?.code,
  };
}

// Groups a thread's messages as a provider sees them: one reply holds reasoning, text, calls and their results.
import type {
  AssistantMessage,
  DeveloperMessage,
  Message,
  ReasoningMessage,
  SystemMessage,
  Tool,
  ToolCall,
  ToolMessage,
  UserMessage,
} from "@runwire/protocol";
import type { Drop } from "../diagnose.js";
import { type Layout, type Memo, NOTE_KEY, type Note, readMemo, toNote } from "./memo.js";

/** The SDK's request for approval, and the user's answer to it. */
export interface Approval {
  approvalId: string;
  signature: string | undefined;
  approved: boolean;
  reason: string | undefined;
  /** A message of the latest reply when the answer came. */
  after?: string;
}

export interface Result extends Pick<ToolMessage, "id" | "content" | "error"> {
  note: Note | undefined;
  /** Grows with each result of the thread. */
  position: number;
}

export interface Call extends ToolCall {
  memo: Memo;
  /** The client answered its interrupt without sending it. */
  isUnsent?: boolean;
  result?: Result;
  /** Set if the handler has checked an answer to the call's interrupt, and the SDK is to act on it in this run. */
  approval?: Approval;
}

export type Written = (ReasoningMessage | AssistantMessage) & { memo: Memo };

export interface Reply {
  role: "reply";
  messages: Written[];
  calls: Call[];
  layout?: Layout;
}

export interface History {
  entries: (UserMessage | SystemMessage | DeveloperMessage | Reply)[];
  /** The latest call of each id. */
  calls: Map<string, Call>;
  resultCount: number;
}

/** The id that the provider gave a call, which is also the one that an approval's signature covers. */
export function providerIdOf(call: Call): string {
  return call.memo.providerId ?? call.id;
}

export function readHistory(messages: readonly Message[], trustSystemMessages: boolean, drop: Drop): History {
  const history: History = { entries: [], calls: new Map(), resultCount: 0 };
  const memos = messages.map((message) => (message.role === "activity" ? {} : readMemo(message)));
  const layouts = new Map(memos.flatMap(({ layout }) => layout?.messageIds.map((id) => [id, layout]) ?? []));
  let reply: Reply | undefined;

  for (const [index, message] of messages.entries()) {
    switch (message.role) {
      case "system":
      case "developer":
        if (trustSystemMessages) history.entries.push(message);
        else drop("the client's system and developer messages, because trustSystemMessages is not set");
        break;
      case "user":
        history.entries.push(message);
        reply = undefined;
        break;
      case "reasoning":
      case "assistant": {
        const layout = layouts.get(message.id);
        // Where no layout says otherwise, what follows a call was written after its result.
        if (!reply || reply.layout !== layout || (!layout && reply.calls.length > 0)) {
          reply = { role: "reply", messages: [], calls: [], layout };
          history.entries.push(reply);
        }
        addToReply(history, reply, { ...message, memo: memos[index] ?? {} });
        break;
      }
      case "tool": {
        const call = history.calls.get(message.toolCallId);
        if (call && !call.result) addResult(history, call, message);
        else drop("a tool result that answers no call");
        break;
      }
      case "activity":
        // It is for display, and no part of the conversation (IN-2).
        break;
      default:
        message satisfies never;
    }
  }
  return history;
}

/** Whether this turn has an invalid call to a frontend tool, which the SDK has answered by itself. */
export function hasInvalidFrontendCall({ entries }: History, tools: readonly Tool[]): boolean {
  const turn = entries.slice(entries.findLastIndex(({ role }) => role !== "reply") + 1) as Reply[];
  const isAnsweredBySdk = ({ memo, function: { name } }: Call): boolean =>
    memo.note !== undefined && tools.some((tool) => tool.name === name);
  return turn.some(({ calls }) => calls.some(isAnsweredBySdk));
}

export function addToReply(history: History, reply: Reply, message: Written): void {
  reply.messages.push(message);
  if (message.role === "reasoning") return;
  for (const toolCall of message.toolCalls ?? []) {
    const call: Call = { ...toolCall, memo: readMemo(toolCall) };
    reply.calls.push(call);
    history.calls.set(call.id, call);
  }
}

export function addResult(
  history: History,
  call: Call,
  { id, content, error, metadata }: Pick<ToolMessage, "id" | "content" | "error" | "metadata">,
): void {
  const note = toNote(metadata?.[NOTE_KEY]) ?? call.memo.note;
  call.result = { id, content, error, note, position: history.resultCount++ };
}

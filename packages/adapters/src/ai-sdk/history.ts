// Groups a thread's messages as a provider sees them: one reply holds reasoning, text, calls and their results.
import type {
  AssistantMessage,
  DeveloperMessage,
  Message,
  ReasoningMessage,
  SystemMessage,
  ToolCall,
  ToolMessage,
  UserMessage,
} from "@runwire/protocol";
import type { Drop } from "../diagnose.js";
import { readMemo } from "./memo.js";

/** The SDK's request for approval, and the user's answer to it. */
interface Approval {
  approvalId: string;
  signature: string | undefined;
  approved: boolean;
}

export interface Call extends ToolCall {
  result?: Pick<ToolMessage, "content" | "error">;
  /** Set if this run's input answers the call's interrupt, and the SDK is to act on the answer. */
  approval?: Approval;
}

export interface Reply {
  role: "reply";
  /** In the order in which the model wrote them. */
  items: (ReasoningMessage | AssistantMessage | Call)[];
  calls: Call[];
}

export interface History {
  entries: (UserMessage | SystemMessage | DeveloperMessage | Reply)[];
  /** The latest call of each id. */
  calls: Map<string, Call>;
}

/** The id that the provider gave a call, which is also the one that an approval's signature covers. */
export function providerIdOf(call: Call): string {
  return readMemo(call).providerId ?? call.id;
}

export function readHistory(messages: readonly Message[], trustSystemMessages: boolean, drop: Drop): History {
  const history: History = { entries: [], calls: new Map() };
  let reply: Reply | undefined;

  for (const message of messages) {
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
      case "assistant":
        if (!reply) {
          reply = { role: "reply", items: [], calls: [] };
          history.entries.push(reply);
        }
        addToReply(reply, message, history.calls);
        // What follows a call was written after its result, even if the client has lost that result.
        if (reply.calls.length > 0) reply = undefined;
        break;
      case "tool": {
        const call = history.calls.get(message.toolCallId);
        if (call && !call.result) call.result = message;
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

function addToReply(
  reply: Reply,
  message: ReasoningMessage | AssistantMessage,
  calls: Map<string, Call>,
): void {
  reply.items.push(message);
  if (message.role === "reasoning") return;
  for (const toolCall of message.toolCalls ?? []) {
    const call: Call = { ...toolCall };
    reply.items.push(call);
    reply.calls.push(call);
    calls.set(call.id, call);
  }
}

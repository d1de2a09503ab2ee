// Pairs the calls of a history with their results. A result answers the nearest call above it that has none.
import type { Message, ToolCall, ToolMessage } from "@runwire/protocol";
import { append, callsOf } from "./regroup.js";

/** The client fills in an error for a call that nobody answered. Its id starts with this, wherever it is stored. */
export const PLACEHOLDER = "unanswered-";

export interface Pair {
  readonly call: ToolCall;
  readonly message: Message;
  /** The position of `message` in the history. */
  readonly at: number;
  /** The last user message above the call. */
  readonly turn: Message | undefined;
  /** Which use of the call's id in its turn this is, counted from 1. */
  readonly use: number;
  result?: ToolMessage;
}

/** What a call is known by from one history to the next, in which its message may have another id. */
export function keyOf({ turn, call, use }: Pair): string {
  return JSON.stringify([turn?.id, call.id, use]);
}

/** Every call of a history with its result, in order. */
export function pairsOf(messages: readonly Message[]): Pair[] {
  const pairs: Pair[] = [];
  const byId = new Map<string, Pair[]>();
  let turn: Message | undefined;
  messages.forEach((message, at) => {
    if (message.role === "user") turn = message;
    if (message.role === "tool") {
      const pair = byId.get(message.toolCallId)?.findLast(({ result }) => !result);
      if (pair) pair.result = message;
    }
    for (const call of callsOf(message)) {
      // The application's own messages are validated only when they are sent.
      if (!call?.function) continue;
      const earlier = byId.get(call.id)?.at(-1);
      const use = earlier && earlier.turn === turn ? earlier.use + 1 : 1;
      const pair: Pair = { call, message, at, turn, use, result: undefined };
      pairs.push(pair);
      append(byId, call.id, pair);
    }
  });
  return pairs;
}

/** The call that each id means: the last that has it. */
export function latestPairs(messages: readonly Message[]): Map<string | undefined, Pair> {
  return new Map(pairsOf(messages).map((pair) => [pair.call.id, pair]));
}

/** Whether there is a result, and it is more than the client's placeholder. */
export function isAnswer(result: Message | undefined): boolean {
  return result !== undefined && !String(result.id).startsWith(PLACEHOLDER);
}

/** A call's arguments, or undefined if they are not JSON. A call with no text has no arguments. */
export function parseArguments(call: ToolCall): unknown {
  try {
    return JSON.parse(call.function.arguments.trim() || "{}");
  } catch {
    return undefined;
  }
}

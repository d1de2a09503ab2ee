// The one record that decides whether a tool executes (CALL-5). It holds the answers that calls have been given
// and the history lacks. No stream touches it, so no stream can make a tool execute twice.

import { isAnswer, keyOf, latestPairs, NONE, pairsOf } from "@runwire/core/fold";
import type { Message, ToolCall, ToolMessage } from "@runwire/protocol";
import { isSameCall } from "./copies.js";

function lastUserMessage(messages: readonly Message[]): Message | undefined {
  return messages.findLast(({ role }) => role === "user");
}

export class Answers {
  /** The history when it was last at rest. */
  #messages: readonly Message[] = NONE;
  /** By the calls of that history. */
  #given = new Map<ToolCall, ToolMessage>();

  givenTo(call: ToolCall): ToolMessage | undefined {
    return this.#given.get(call);
  }

  give(call: ToolCall, result: ToolMessage): void {
    this.#given.set(call, result);
  }

  /** Moves on to the history that a stream has left, or that the application has set. */
  follow(messages: readonly Message[]): void {
    this.#given = this.#carriedTo(messages);
    this.#messages = messages;
  }

  /** What a save holds beside these messages. An answer names only an id, so it is for the last call of that. */
  missingFrom(messages: readonly Message[]): ToolMessage[] {
    const given = this.#carriedTo(messages);
    if (given.size === 0) return [];
    return [...latestPairs(messages).values()].flatMap(({ call }) => given.get(call) ?? []);
  }

  restore(results: readonly ToolMessage[]): void {
    const meant = latestPairs(results.length > 0 ? this.#messages : NONE);
    for (const result of results) {
      const pair = meant.get(result.toolCallId);
      if (pair && !isAnswer(pair.result)) this.give(pair.call, result);
    }
  }

  #carriedTo(messages: readonly Message[]): Map<ToolCall, ToolMessage> {
    if (messages === this.#messages) return this.#given;
    const carried = new Map<ToolCall, ToolMessage>();
    const waiting = pairsOf(messages).filter(({ result }) => !isAnswer(result));
    if (waiting.length === 0) return carried;

    const waitingIds = new Set(waiting.map(({ call }) => call.id));
    const earlier = pairsOf(this.#messages).filter(({ call }) => waitingIds.has(call.id));
    const byKey = new Map(earlier.map((pair) => [keyOf(pair), pair]));
    const byCall = new Map(earlier.map((pair) => [pair.call, pair]));
    // If a snapshot has removed or renamed the last user message, the last turn is still the same turn.
    const [turnBefore, turnNow] = [lastUserMessage(this.#messages), lastUserMessage(messages)];
    const isRenamed = !messages.some(({ id }) => id === turnBefore?.id);
    for (const pair of waiting) {
      const turn = isRenamed && pair.turn === turnNow ? turnBefore : pair.turn;
      const former = byCall.get(pair.call) ?? byKey.get(keyOf(pair)) ?? byKey.get(keyOf({ ...pair, turn }));
      if (!former || !isSameCall(former.call, pair.call)) continue;
      const answer = isAnswer(former.result) ? former.result : this.#given.get(former.call);
      if (answer) carried.set(pair.call, answer);
    }
    return carried;
  }
}

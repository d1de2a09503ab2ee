// Brings a save of an earlier release up to date. It is frozen, and the keys of today's format have been checked.

import { freeze } from "@runwire/core";
import { PLACEHOLDER, pairsOf } from "@runwire/core/fold";
import type { Message, ToolMessage } from "@runwire/protocol";
import type { SavedThread } from "./save.js";

interface EarlierSave extends SavedThread {
  /** Who answered each call, and which interrupts the agent's result settled. */
  readonly calls?: readonly {
    readonly messageId: string;
    readonly toolCallId: string;
    readonly by: string;
    readonly settled?: readonly string[];
  }[];
}

/**
 * The first release saved the start of a failed run, whatever the agent had done since. Going back there
 * would send an approval again, so the results that the agent had sent are taken into account.
 */
function withResultsInRetry(saved: EarlierSave): EarlierSave {
  const { retry, runId, messages, state } = saved;
  if (!retry || runId !== undefined) return saved;
  const sent = new Set(retry.messages.map(({ id }) => id));
  // What the client filled in has an `error`.
  const results = messages.filter(
    (message): message is ToolMessage => message.role === "tool" && !message.error && !sent.has(message.id),
  );
  if (results.length === 0) return saved;
  const interrupts = saved.interrupts.filter(
    ({ toolCallId }) => !results.some((result) => result.toolCallId === toolCallId),
  );
  const spent = saved.interrupts.filter((asked) => !interrupts.includes(asked)).map(({ id }) => id);
  const kept = messages.slice(0, messages.lastIndexOf(results.at(-1) as ToolMessage) + 1);
  return { ...saved, spent, interrupts, retry: { messages: kept, state, interrupts } };
}

/**
 * What `calls` said is now in `spent`, and in the ids of the results that the client filled in. Those matter
 * only while the agent may still ask about their calls, so after a run that finished they stay as they are.
 */
function withoutCalls({ calls, ...saved }: EarlierSave): SavedThread {
  if (!calls) return saved;
  const spent = calls.flatMap(({ settled = [] }) => settled);
  const { retry } = saved;
  if (!retry) return { ...saved, spent };

  const filledIn = calls.filter(({ by }) => by === "client");
  function marked(messages: readonly Message[]): Message[] {
    const pairs = pairsOf(messages).filter(({ message, call }) =>
      filledIn.some(({ messageId, toolCallId }) => messageId === message.id && toolCallId === call.id),
    );
    const results = new Set<Message | undefined>(pairs.map(({ result }) => result));
    return messages.map((message) =>
      results.has(message) ? { ...message, id: PLACEHOLDER + message.id } : message,
    );
  }
  return {
    ...saved,
    spent,
    messages: marked(saved.messages),
    retry: { ...retry, messages: marked(retry.messages) },
  };
}

/** `requireField` throws for a damaged save. */
export function migrate(
  saved: EarlierSave,
  requireField: (holds: boolean, name: string) => void,
): SavedThread {
  const { calls = [] } = saved;
  requireField(Array.isArray(calls) && calls.every((call) => typeof call?.by === "string"), "calls");
  requireField(
    calls.every(({ settled = [] }) => Array.isArray(settled)),
    "calls",
  );
  return freeze(withoutCalls(withResultsInRetry(saved)));
}

// Which of the messages and calls that a stream has told are copies of held ones (REPLAY-2). An id says so
// where the agent chose it. Where the client made it up, or a provider reuses it, content and order decide.

import { isEqual, parseJson } from "@runwire/core";
import { append, callsOf, isAnswer, type Pair, pairsOf } from "@runwire/core/fold";
import type { Message, ToolCall, ToolMessage } from "@runwire/protocol";

/** By what was told: the held message that it is a copy of, or for a call the held message that has it. */
export type Originals = Map<Message | ToolCall, Message>;

/** Whether the told content has all of the held, and perhaps more. */
export function goesOnFrom(held: unknown, told: unknown): boolean {
  if (typeof held !== "string") return told !== undefined || held === undefined;
  return typeof told === "string" && told.startsWith(held);
}

/** Whether two calls say the same, of which either may be half written. */
export function isSameCall(held: ToolCall, told: ToolCall): boolean {
  if (held.id !== told.id || held.function?.name !== told.function?.name) return false;
  const [heldText, toldText] = [held.function?.arguments, told.function?.arguments];
  if (goesOnFrom(heldText, toldText) || goesOnFrom(toldText, heldText)) return true;
  const [heldValue, toldValue] = [parseJson(heldText), parseJson(toldText)];
  if (heldValue !== undefined && toldValue !== undefined) return isEqual(heldValue, toldValue);
  // Servers space JSON anew when they store it. Arguments that were cut go out as {}, and may come back so.
  const [heldBare, toldBare] = [heldText, toldText].map((text) => String(text).replace(/\s/g, ""));
  return toldText === "{}" || goesOnFrom(heldBare, toldBare) || goesOnFrom(toldBare, heldBare);
}

/** `THINKING_*` events have no ids, so reasoning is also known by its text, of which either may be half there. */
export function isSameReasoning(held: Message, told: Message): boolean {
  if (held.role !== "reasoning" || told.role !== "reasoning") return false;
  return goesOnFrom(held.content, told.content) || goesOnFrom(told.content, held.content);
}

/** Whether TOOL-4 named the message after its call. Such an id depends on what else was held. */
export function isMadeUp(message: Message): boolean {
  const [call] = callsOf(message);
  return !!call && !message.content && `-${message.id}-`.includes(`-${call.id}-`);
}

function isSameText(held: Message, told: Message): boolean {
  return held.role === told.role && !!held.content && isEqual(held.content, told.content);
}

/** A server may name one parent for a whole turn, so that the replay of a later run has other calls under its id. */
function isLaterStep(held: Message, told: Message): boolean {
  const [call] = callsOf(told);
  const namesake = callsOf(held).find((other) => other?.id === call?.id);
  return !!call && !!namesake && !told.content && !isSameCall(namesake, call);
}

/** For each told message, the position of the held one with its id. Results go by their calls instead. */
function matchIds(held: readonly Message[], told: readonly Message[]): (number | undefined)[] {
  const positions = new Map<string, number[]>();
  held.forEach((message, at) => {
    if (message.role !== "tool") append(positions, message.id, at);
  });
  return told.map((message) => {
    const namesakes = message.role === "tool" || isMadeUp(message) ? undefined : positions.get(message.id);
    const [at] = namesakes ?? [];
    return at === undefined || isLaterStep(held[at] as Message, message) ? undefined : namesakes?.shift();
  });
}

/** Only a stream that has told the user's message shows where a call stands in its turn. */
function haveSamePlace(held: Pair, told: Pair): boolean {
  return !!told.turn && held.turn?.id === told.turn.id && held.use === told.use;
}

function haveSameResult(held: Pair, told: Pair): boolean {
  const { result } = held;
  if (!result || !isEqual(result.content, told.result?.content)) return false;
  return haveSamePlace(held, told) || (result.id === told.result?.id && isSameCall(held.call, told.call));
}

function haveOtherResults({ result: held }: Pair, { result: told }: Pair): boolean {
  return isAnswer(held) && isAnswer(told) && held?.id !== told?.id && !isEqual(held?.content, told?.content);
}

export function findOriginals(held: readonly Message[], told: readonly Message[], isCut: boolean): Originals {
  const originals: Originals = new Map();
  const namesakes = matchIds(held, told);
  const taken = new Set(namesakes);
  const unmatchedCalls = new Map<string, Pair[]>();
  const lastHeld = new Map<string, Pair>();
  for (const pair of pairsOf(held)) {
    append(unmatchedCalls, pair.call.id, pair);
    lastHeld.set(pair.call.id, pair);
  }
  const toldPairs = new Map(pairsOf(told).map((pair) => [pair.call, pair]));
  const lastTold = new Map([...toldPairs.keys()].map((call) => [call.id, call]));
  const pairedResults = new Set<Message | undefined>([...toldPairs.values()].map(({ result }) => result));
  const heldResults = new Map<string, Message[]>();
  for (const message of held) if (message.role === "tool") append(heldResults, message.toolCallId, message);

  // What has no id to go by is sought between the copy before it and the next message that has one.
  const ends: number[] = [];
  for (let at = told.length - 1; at >= 0; at--) ends[at] = namesakes[at + 1] ?? ends[at + 1] ?? held.length;
  // A whole replay leaves out no text from where it starts, which may be as late as the last run.
  const firstEnd = namesakes[0] ?? ends[0] ?? 0;
  const isUntold = (message: Message, at: number): boolean =>
    at < firstEnd && message.role === "assistant" && !!message.content;
  let start = isCut ? 0 : held.findLastIndex(isUntold) + 1;

  function matchText(message: Message, end: number): number | undefined {
    if (!isCut && message.role !== "reasoning") return undefined;
    for (let at = start; at < end; at++) {
      const other = held[at] as Message;
      if (!taken.has(at) && (isSameReasoning(other, message) || isSameText(other, message))) return at;
    }
    if (message.role !== "reasoning") return undefined;
    // Where a whole turn has one parent, the reasoning of a later step is held below the message that it precedes.
    for (let at = end; at < held.length && held[at]?.role !== "user"; at++) {
      if (!taken.has(at) && isSameText(held[at] as Message, message)) return at;
    }
    return undefined;
  }

  function matchCall(pair: Pair, namesake: number | undefined, end: number): Pair | undefined {
    const { call, message } = pair;
    const candidates = unmatchedCalls.get(call.id) ?? [];
    const isInOwnMessage = (other: Pair): boolean =>
      other.at === namesake && (!other.result || isSameCall(other.call, call));
    // Under two ids that the agent chose, equal calls are two calls. But a cut may hide the result that says otherwise.
    const isAlike = (other: Pair): boolean =>
      other.at >= start &&
      other.at <= end &&
      (isCut || isMadeUp(message) || isMadeUp(other.message)) &&
      !haveOtherResults(other, pair) &&
      isSameCall(other.call, call);
    const isRestated = (other: Pair): boolean =>
      !other.result &&
      other === lastHeld.get(call.id) &&
      call === lastTold.get(call.id) &&
      (!isCut || haveSamePlace(other, pair) || isSameCall(other.call, call));
    for (const isOriginal of [
      (other: Pair) => haveSameResult(other, pair),
      isInOwnMessage,
      isAlike,
      isRestated,
    ]) {
      const index = candidates.findIndex(isOriginal);
      if (index >= 0) return candidates.splice(index, 1)[0];
    }
    return undefined;
  }

  /** A result whose call came before the stream's start. */
  function matchLoneResult({ id, toolCallId, content }: ToolMessage): Message | undefined {
    const namesake = heldResults.get(toolCallId)?.findLast((other) => other.id === id);
    const isSentAgain = namesake && (!id.includes(toolCallId) || isEqual(namesake.content, content));
    return isSentAgain ? namesake : lastHeld.get(toolCallId)?.result;
  }

  told.forEach((message, index) => {
    const end = ends[index] as number;
    if (message.role === "tool") {
      if (pairedResults.has(message)) return;
      const original = matchLoneResult(message);
      if (original) originals.set(message, original);
      return;
    }
    const at = namesakes[index] ?? matchText(message, end);
    if (at !== undefined) {
      originals.set(message, held[at] as Message);
      taken.add(at);
      start = at;
    }
    for (const call of callsOf(message)) {
      const pair = toldPairs.get(call);
      const original = pair && matchCall(pair, at, end);
      if (!original) continue;
      originals.set(call, original.message);
      if (pair.result && original.result) originals.set(pair.result, original.result);
      start = Math.max(start, original.at);
    }
  });
  return originals;
}

// What a request does to the stored messages: it adds to them, or rewinds them on purpose, and nothing else.

import { randomId } from "@runwire/core";
import { callsOf } from "@runwire/core/fold";
import type { Message, ToolMessage } from "@runwire/protocol";
import { openCalls } from "../approvals/asking.js";
import { resultOf } from "../approvals/results.js";
import { Refusal } from "../refusal.js";
import { type Answered, hasAnswered } from "./answers.js";
import { isFromClient, isNeverSent, isPrompt, isSameCopy, textOf, wordingOf } from "./messages.js";
import type { Visit } from "./sender.js";
import type { StoredThread } from "./thread.js";

/** A request's messages, sorted by what becomes of them. */
export interface Offer {
  readonly prompts: readonly Message[];
  /** For the frontend calls that wait. */
  readonly results: readonly ToolMessage[];
  /** Those of which the server keeps its own copy, or none. */
  readonly declined: readonly Message[];
}

export interface Rewind {
  /** How many stored messages stay. */
  readonly count: number;
  /** More stay than the client has kept, because an approved call must stay on record. */
  readonly isStopped: boolean;
  /** A user's message that is stored, and the client's copy of it, which has been changed. */
  readonly edit?: { readonly stored: Message; readonly copy: Message };
}

export function behind(): Refusal {
  const message = "The thread has moved on since this client last saw it. Connect to see it as it stands.";
  return new Refusal(409, "thread-behind", message);
}

export function sortOffer({ thread, input, standing, sender }: Visit): Offer {
  const { entries } = thread.transcript.fold.history;
  const removed = new Set(thread.head.removedIds);
  const isUnknown = ({ id }: Message): boolean => !entries.has(id) && !removed.has(id);

  const results = thread.waitingAmong(openCalls(thread.messages)).flatMap((call) => {
    const result = resultOf(input.messages, call.id);
    return result && isUnknown(result) && sender.hasSeenCall(call, true) ? result : [];
  });

  const prompts = new Map<string, Message>();
  const declined: Message[] = [];
  const lastAssistant = input.messages.findLastIndex(({ role }) => role === "assistant");
  const isOldClient = !standing && input.protocolVersion === undefined;
  input.messages.forEach((message, index) => {
    const stored = entries.get(message.id)?.message;
    if (stored ? isSameCopy(stored, message, isOldClient) : isNeverSent(message)) return;
    if (isPrompt(message) && index > lastAssistant && isUnknown(message)) prompts.set(message.id, message);
    else if (!results.includes(message as ToolMessage)) declined.push(message);
  });
  const order = (message: Message): number => input.messages.indexOf(message);
  return { prompts: [...prompts.values()], results: results.sort((a, b) => order(a) - order(b)), declined };
}

/**
 * Whether a message that was declined is worth a diagnostic. A client fills in errors for calls that have no
 * result, holds the start of a text that it was cut off from, and still has what another client has removed.
 */
export function isTampered({ thread }: Visit, copy: Message): boolean {
  const stored = thread.transcript.fold.history.entries.get(copy.id)?.message;
  if (stored) return isFromClient(stored) || !textOf(stored).startsWith(textOf(copy));
  return copy.role !== "reasoning" && !isErrorResult(copy);
}

function isErrorResult(message: Message): boolean {
  return message.role === "tool" && message.error !== undefined;
}

/** How far the request takes the thread back. Throws a `Refusal` if it may not, or if it has no place in the thread. */
export async function findRewind(visit: Visit, offer: Offer, answered: Answered): Promise<Rewind> {
  const { thread, standing, sender } = visit;
  const stored = thread.messages;
  const none = { count: stored.length, isStopped: false };
  const isBehind = sender.isBehind(stored.length);
  const indexOf = (id: string | undefined): number => stored.findLastIndex((message) => message.id === id);

  if (standing?.isRewound) {
    const after = indexOf(standing.after);
    if (isBehind) throw behind();
    // An edit names its own place, even if what comes before it is a message that only the client has.
    const edit = await findEdit(visit, offer, stored.slice(after + 1));
    if (edit) return { count: indexOf(edit.copy.id), isStopped: false, edit };
    if (after < 0 && standing.after !== undefined) throw behind();
    return stopAtApproval(thread, after + 1);
  }
  if (offer.prompts.length + offer.results.length > 0 || hasAnswered(answered)) return none;

  // The request has nothing new, so where it ends says what it asks for.
  const last = lastMessageOf(visit, offer);
  const end = Math.max(indexOf(last?.id), indexOf(standing?.after));
  const lastUser = stored.findLastIndex(({ role }) => role === "user");
  const edit = end === lastUser ? await findEdit(visit, offer, stored.slice(end, end + 1)) : undefined;
  if (!edit && (end >= 0 || !last) && stored.slice(end + 1).every(isNeverSent)) return none;

  if (standing && isBehind) throw behind();
  if (edit)
    return standing ? { count: end, isStopped: false, edit } : { ...stopAtApproval(thread, end), edit };
  // Whoever answers an interrupt, even one that was never raised, is not asking for the turn again.
  const mayRunAgain = lastUser >= 0 && end >= lastUser && answered.unknown.length === 0;
  if (mayRunAgain && isFromClient(stored[end] as Message)) return stopAtApproval(thread, end + 1);
  if (isBehind) throw behind();
  return none;
}

/** The errors that a client has filled in for its calls do not count. */
function lastMessageOf({ input }: Visit, { declined }: Offer): Message | undefined {
  const filledIn = new Set(declined.filter(isErrorResult));
  return input.messages.findLast((message) => !isNeverSent(message) && !filledIn.has(message));
}

async function findEdit(
  { thread, standing }: Visit,
  { declined }: Offer,
  candidates: readonly Message[],
): Promise<Rewind["edit"]> {
  const byId = new Map(
    candidates.filter(({ role }) => role === "user").map((message) => [message.id, message]),
  );
  for (const copy of declined) {
    const stored = copy.role === "user" && byId.get(copy.id);
    if (!stored) continue;
    if (standing || !thread.head.formerWordings.includes(await wordingOf(copy))) return { stored, copy };
  }
  return undefined;
}

/**
 * What an approved call did cannot be undone, so its result stays, or the call itself if the agent has given it
 * none. Results that stand together are not parted.
 */
function stopAtApproval({ messages, head }: StoredThread, wanted: number): Rewind {
  const approved = new Set(head.approvedIds);
  const awaited = new Set(head.taken.map(({ toolCallId, isGranted }) => isGranted && toolCallId));
  const mustStay = (message: Message): boolean =>
    approved.has(message.id) || callsOf(message).some(({ id }) => awaited.has(id));
  let count = Math.max(wanted, messages.findLastIndex(mustStay) + 1);
  const isAmongResults = count > wanted || messages[count - 1]?.role === "tool";
  while (isAmongResults && messages[count]?.role === "tool") count++;
  return { count, isStopped: count > wanted };
}

/** The messages that follow a rewind. An edit that had to stop short of its message is a new one, so it is not lost. */
export function promptsAfter({ edit, isStopped }: Rewind, { prompts }: Offer): Message[] {
  if (!edit) return [...prompts];
  return [isStopped ? { ...edit.copy, id: randomId() } : edit.copy, ...prompts];
}

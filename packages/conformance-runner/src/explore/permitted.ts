// The choices that the protocol leaves to every client, and that almost any stream would show.
import { withoutEmptyKeys } from "../judge.js";
import type { Observation } from "../lane.js";
import { isRecord } from "../match.js";
import { type Case, isTerminal, typeOf } from "./case.js";

const PATCHES = ["STATE_DELTA", "ACTIVITY_DELTA"];

/**
 * One lane may have stopped at a patch that does not apply, where the other went on (STATE-4). Only the last
 * run is observed, so that cannot be ruled out for a patch in an earlier one.
 */
export function mayHaveStopped(first: Observation, second: Observation, { before = [] }: Case): boolean {
  if (before.some(({ stream }) => stream.some((event) => PATCHES.includes(typeOf(event))))) return true;
  const wentOn = ({ warnings = [] }: Observation): boolean =>
    warnings.some(({ code }) => code === "patch-failed");
  return (wentOn(first) && second.outcome === "failed") || (wentOn(second) && first.outcome === "failed");
}

/** Runwire takes a `null` as absent in the fields where real producers send one, and no other client has to (VER-13). */
export function forgaveNull({ warnings = [] }: Observation): boolean {
  return warnings.some(({ code }) => code === "null-field");
}

/** A client may have had to invent the id of a message that holds calls (TOOL-4), and may write no text as "". */
function plainMessage(message: unknown): unknown {
  const plain = withoutEmptyKeys(message);
  if (!isRecord(plain) || plain.role !== "assistant") return plain;
  return { ...plain, id: plain.toolCalls ? undefined : plain.id, content: plain.content || undefined };
}

/** A result may go behind its call or at the end (TOOL-6), so results are listed last, in the order of their ids. */
function plainMessages(messages: unknown[]): unknown[] {
  const placeOf = (message: unknown): string =>
    isRecord(message) && message.role === "tool" ? `+${message.id}` : "";
  return messages.map(plainMessage).sort((a, b) => placeOf(a).localeCompare(placeOf(b), "en"));
}

/** A client may fill in what the protocol says that an absent field means. */
function withDefaults(event: unknown): unknown {
  if (!isRecord(event)) return event;
  if (event.type === "TEXT_MESSAGE_START") return { role: "assistant", ...event };
  return event.type === "RUN_FINISHED" ? { outcome: { type: "success" }, ...event } : event;
}

interface Seen {
  observation: Observation;
  request: unknown;
}

/** What a lane saw, less its warnings, the ids that it made up, and whether it raised an error for a cut stream. */
export function withoutChoices({ observation, request }: Seen, sent: Case): Seen {
  const { messages, events, state } = observation;
  const isStateGiven =
    sent.input?.state !== undefined ||
    (events ?? sent.stream).some((event) => typeOf(event).startsWith("STATE_"));
  const plain = {
    ...observation,
    warnings: [],
    messages: messages && plainMessages(messages),
    events: events?.map(withDefaults),
    state: isStateGiven ? state : (state ?? {}),
  };
  // To raise an error is optional (RUN-10). To report an outcome is not, so that stays a difference.
  const isCut = !isTerminal(sent.stream.at(-1));
  if (isCut && plain.runOutcome === undefined) plain.outcome = "failed";
  const history = isRecord(request) && Array.isArray(request.messages) && plainMessages(request.messages);
  return { observation: plain, request: history ? { ...request, messages: history } : request };
}

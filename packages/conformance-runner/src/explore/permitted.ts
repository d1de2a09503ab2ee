// The choices that the protocol leaves to every client, and that almost any stream would show.
import { withoutEmptyKeys } from "../judge.js";
import type { Observation } from "../lane.js";
import { isRecord } from "../match.js";
import { type Case, isTerminal, streamsOf } from "./case.js";

/** One lane stopped at a patch that does not apply, where the other went on (STATE-4). */
export function isPermittedStop(first: Observation, second: Observation): boolean {
  const wentOn = ({ warnings = [] }: Observation): boolean =>
    warnings.some(({ code }) => code === "patch-failed");
  return (wentOn(first) && second.outcome === "failed") || (wentOn(second) && first.outcome === "failed");
}

/** A message that only holds calls can have any id, if the client had to make it up (TOOL-4). */
function plainMessages(messages: unknown[], { before, input, stream }: Case): unknown[] {
  const source = JSON.stringify([input, before, stream]);
  const isNamed = (id: unknown): boolean => source.includes(`essageId":${JSON.stringify(id)}`);
  return messages.map(withoutEmptyKeys).map((message) => {
    if (!isRecord(message) || message.toolCalls === undefined || isNamed(message.id)) return message;
    const { id: _id, ...rest } = message;
    return rest;
  });
}

interface Seen {
  observation: Observation;
  request: unknown;
}

/** What a lane saw, less its warnings, the ids that it made up, and whether it raised an error for a cut stream. */
export function withoutChoices({ observation, request }: Seen, sent: Case): Seen {
  const { messages } = observation;
  const plain = { ...observation, warnings: [], messages: messages && plainMessages(messages, sent) };
  // To raise an error is optional (RUN-10). To report an outcome is not, so that stays a difference.
  const isCut = !isTerminal(streamsOf(sent).at(-1)?.at(-1));
  if (isCut && plain.runOutcome === undefined) plain.outcome = "failed";
  const history =
    isRecord(request) && Array.isArray(request.messages) && plainMessages(request.messages, sent);
  return { observation: plain, request: history ? { ...request, messages: history } : request };
}

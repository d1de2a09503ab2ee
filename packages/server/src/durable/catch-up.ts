// The snapshots that bring a client up to date, and the responses for which no agent runs.

import { type ExpandedEvent, PROTOCOL_VERSION, randomId, WHOLE_KEY } from "@runwire/core";
import type { Message } from "@runwire/protocol";
import type { Exchange } from "../execute.js";
import { openStream } from "../response.js";
import type { CatchUp, TurnedBack } from "./admit.js";
import type { Scope } from "./scope.js";
import type { StoredThread } from "./thread.js";
import { snapshotOf } from "./transcript.js";

/**
 * A client never reorders what it holds (SNAP-3). So ahead of these events' first snapshot goes one that takes
 * the client back to the messages that it shares with the thread, which removes its new ones.
 */
export function fromShared(events: ExpandedEvent[], shared: number | undefined): ExpandedEvent[] {
  const index = events.findIndex(({ type }) => type === "MESSAGES_SNAPSHOT");
  const first = events[index];
  if (first?.type !== "MESSAGES_SNAPSHOT" || shared === undefined) return events;
  const { messages } = first;
  const snapshots =
    shared < messages.length - 1 ? [snapshotOf(messages.slice(0, shared), messages), first] : [first];
  const whole = snapshots.map((event) => ({ ...event, metadata: { ...event.metadata, [WHOLE_KEY]: true } }));
  return events.toSpliced(index, 1, ...whole);
}

/** `unsent` are messages of the client's that are not stored, and that it is to keep. */
export function catchUpEvents(
  { messages, state }: StoredThread,
  { shared, needsState }: CatchUp,
  unsent: readonly Message[] = [],
): ExpandedEvent[] {
  const events: ExpandedEvent[] = needsState ? [{ type: "STATE_SNAPSHOT", snapshot: state }] : [];
  if (shared !== undefined) events.push({ type: "MESSAGES_SNAPSHOT", messages: [...messages, ...unsent] });
  return fromShared(events, shared);
}

function started(threadId: string, runId: string): ExpandedEvent {
  return { type: "RUN_STARTED", threadId, runId, protocolVersion: PROTOCOL_VERSION };
}

/**
 * A run that shows the client the thread and what is open. If its answer came second, a further run fails to say
 * so: only a run that finishes makes a client let go of its interrupts (INT-7).
 */
export function turnBack(
  scope: Scope,
  exchange: Exchange,
  thread: StoredThread,
  { reason: { code, message }, shared, unsent }: TurnedBack,
): Response {
  const { threadId, runId: askedId } = exchange.input;
  const isFailure = code === "interrupt-answered";
  const runId = isFailure ? randomId() : askedId;
  const events: ExpandedEvent[] = [
    started(threadId, runId),
    ...catchUpEvents(thread, { shared, needsState: true }, unsent),
    { type: "RUN_FINISHED", threadId, runId, outcome: thread.outcome() },
  ];
  if (isFailure) events.push(started(threadId, askedId), { type: "RUN_ERROR", code, message });
  scope.diagnose({ level: "notice", code, message: "The agent did not run, and the client was caught up." });
  const stream = openStream(exchange, scope.settings);
  stream.send(events, { isReplay: true });
  return stream.response;
}

/** The answer to a run whose `…/stop` came first. */
export function cancelUnstarted(scope: Scope, exchange: Exchange): Response {
  const { threadId, runId } = exchange.input;
  const stream = openStream(exchange, scope.settings);
  stream.send([
    { ...started(threadId, runId), metadata: { runwire: { known: false, catchUp: 0 } } },
    { type: "RUN_FINISHED", threadId, runId, outcome: { type: "cancelled" } },
  ]);
  return stream.response;
}

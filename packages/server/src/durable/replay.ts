// Answers a request from what is stored: one run under the request's runId, which catches up and then follows.
import { type ExpandedEvent, PROTOCOL_VERSION } from "@runwire/protocol/stream";
import type { Terminal } from "../ending.js";
import type { Exchange } from "../execute.js";
import { type EventStream, openStream } from "../response.js";
import { Follower } from "./follower.js";
import { type Loaded, load, type Scope } from "./scope.js";
import { hasResult, type StoredThread } from "./thread.js";

/** `…/connect`: the thread as it stands, and whichever run is its latest. */
export async function connect(scope: Scope, exchange: Exchange): Promise<Response> {
  return replay(scope, exchange, await load(scope, exchange.input.runId), undefined);
}

/** Replays the run of `runId`, or with none the thread's latest. */
export async function replay(
  scope: Scope,
  exchange: Exchange,
  first: Loaded,
  runId: string | undefined,
): Promise<Response> {
  if (!first.thread?.isRunning(runId)) return respond(scope, exchange, first, runId).response;

  const follower = new Follower(scope);
  await follower.listen();
  try {
    const loaded = await load(scope, exchange.input.runId);
    const stream = respond(scope, exchange, loaded, runId);
    if (loaded.thread?.isRunning(runId)) {
      const send = (events: ExpandedEvent[]): void =>
        stream.send(events.map((event) => renamed(event, exchange)));
      void follower
        .follow(loaded.thread.head.runId, loaded.position, send, stream.abort.signal)
        .then((isWhole) => {
          follower.close();
          if (!isWhole) stream.abort.abort(new Error("The follower has missed events, and must reconnect."));
        });
    } else follower.close();
    return stream.response;
  } catch (error) {
    follower.close();
    throw error;
  }
}

/** Sends the past. The stream stays open only if the run is live. */
function respond(
  scope: Scope,
  exchange: Exchange,
  { thread, end }: Loaded,
  runId: string | undefined,
): EventStream {
  const stream = openStream(exchange, scope.settings);
  let past: ExpandedEvent[] = [];
  let ending = end;
  if (thread && (runId === undefined || runId === thread.head.runId)) {
    past = thread.transcript.catchUp();
    ending = thread.head.end;
  } else if (thread && end) {
    // The thread has moved on, and what it has open is another run's.
    past = thread.transcript.snapshots();
    ending = withQuestionsAsOfNow(end, thread);
  } else if (runId === undefined || !end) {
    stream.close();
    return stream;
  }

  const isKnown = end !== undefined || thread?.head.runId === exchange.input.runId;
  const events = [started(exchange, isKnown, past.length), ...past];
  if (ending) events.push(renamed(thread ? withCallsAsOfNow(ending, thread) : ending, exchange));
  stream.send(events, { isReplay: true });
  return stream;
}

/** The answer to a run whose `…/stop` came first. It never started, so there is nothing to restate. */
export function cancelUnstarted(scope: Scope, exchange: Exchange): Response {
  const { threadId, runId } = exchange.input;
  const stream = openStream(exchange, scope.settings);
  stream.send([
    started(exchange, false, 0),
    { type: "RUN_FINISHED", threadId, runId, outcome: { type: "cancelled" } },
  ]);
  return stream.response;
}

/** `known` says whether the request's run was ever started, and `catchUp` how many events restate the past. */
function started({ input: { threadId, runId } }: Exchange, known: boolean, catchUp: number): ExpandedEvent {
  const metadata = { runwire: { known, catchUp } };
  return { type: "RUN_STARTED", threadId, runId, protocolVersion: PROTOCOL_VERSION, metadata };
}

/** A stream's run has the request's id from start to finish (RUN-3). */
function renamed(event: ExpandedEvent, { input: { threadId, runId } }: Exchange): ExpandedEvent {
  return event.type === "RUN_FINISHED" ? { ...event, threadId, runId } : event;
}

/** A run's end, without the pending calls that have since been answered or removed (TOOL-11). */
function withCallsAsOfNow(end: Terminal, { transcript: { fold } }: StoredThread): Terminal {
  if (end.type === "RUN_ERROR" || end.outcome?.type !== "success") return end;
  const isPending = (id: string): boolean =>
    fold.calls.find(id) !== undefined && !hasResult(fold.messages, id);
  const pendingToolCallIds = end.outcome.pendingToolCallIds?.filter(isPending) ?? [];
  return {
    ...end,
    outcome: { type: "success", ...(pendingToolCallIds.length > 0 && { pendingToolCallIds }) },
  };
}

/** An earlier run's end, without the questions that have been settled since. */
function withQuestionsAsOfNow(end: Terminal, { head }: StoredThread): Terminal {
  if (end.type === "RUN_ERROR" || end.outcome?.type !== "interrupt") return end;
  // The thread's latest run may have raised the same id again, for another call: that one is not this run's to ask.
  const raisedSince =
    head.end?.type === "RUN_FINISHED" && head.end.outcome?.type === "interrupt"
      ? head.end.outcome.interrupts
      : [];
  const interrupts = end.outcome.interrupts.filter(
    ({ id }) => head.open.some((open) => open.id === id) && !raisedSince.some((raised) => raised.id === id),
  );
  return { ...end, outcome: interrupts.length > 0 ? { type: "interrupt", interrupts } : { type: "success" } };
}

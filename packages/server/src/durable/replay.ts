// Answers a request from what is stored: one run under the request's runId, which catches up and then follows.
import { type ExpandedEvent, PROTOCOL_VERSION, REVISION_HEADER } from "@runwire/core";
import { isCutShort, type Terminal } from "../ending.js";
import type { Exchange } from "../execute.js";
import { type EventStream, openStream } from "../response.js";
import { fromShared } from "./catch-up.js";
import { Follower } from "./follower.js";
import { type Loaded, load } from "./load.js";
import { createStamper, requireOwnCopy, revisionOf } from "./revision.js";
import type { Scope } from "./scope.js";
import type { StoredThread } from "./thread.js";

/** `…/connect`: the thread as it stands, and whichever run is its latest. */
export async function connect(scope: Scope, exchange: Exchange): Promise<Response> {
  const loaded = await load(scope);
  requireOwnCopy(scope, loaded.thread, exchange.standing);
  const response = await replay(scope, exchange, loaded, undefined);
  if (exchange.standing && !loaded.thread.exists)
    response.headers.set(REVISION_HEADER, revisionOf(scope, loaded.thread));
  return response;
}

/** Replays the run of `runId`, or with none the thread's latest. */
export async function replay(
  scope: Scope,
  exchange: Exchange,
  first: Loaded,
  runId: string | undefined,
): Promise<Response> {
  if (!first.thread.isRunning(runId)) return respond(scope, exchange, first.thread, runId).response;

  const follower = new Follower(scope);
  await follower.listen();
  try {
    const { thread, reading } = await load(scope);
    const stream = respond(scope, exchange, thread, runId);
    if (thread.isRunning(runId)) {
      const stamp = createStamper(scope, thread, exchange.standing);
      const send = (events: ExpandedEvent[]): void =>
        stream.send(events.map((event) => stamp(renamed(event, exchange))));
      // The client of a server that shuts down follows the run on another.
      const withdraw = scope.settings.background.addFollower(() =>
        stream.abort.abort(new DOMException("The server is shutting down.", "AbortError")),
      );
      void follower
        .follow(thread.latest?.runId as string, reading.position, send, stream.abort.signal)
        .then((isWhole) => {
          withdraw();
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
  thread: StoredThread,
  runId: string | undefined,
): EventStream {
  const stream = openStream(exchange, scope.settings);
  const version = runId === undefined ? thread.latest : thread.versionOf(runId);
  if (!version || !thread.exists) {
    stream.close();
    return stream;
  }

  // If the thread has moved on, what it has open is another run's, and the client is still behind.
  const isLatest = version === thread.latest;
  const restated = isLatest ? thread.transcript.catchUp() : thread.transcript.snapshots();
  // A client that posts its run again may have missed the snapshots with which that run began.
  const past = runId === undefined ? restated : fromShared(restated, version.shared);
  const { threadId, runId: askedId } = exchange.input;
  const isLive = isLatest && thread.isRunning();
  // `known` says whether the request's run was ever started, and `catchUp` how many events restate the past.
  const known = thread.versionOf(askedId) !== undefined;
  const metadata = { runwire: { known, catchUp: past.length, ...(isLive && { live: true }) } };
  const events: ExpandedEvent[] = [
    { type: "RUN_STARTED", threadId, runId: askedId, protocolVersion: PROTOCOL_VERSION, metadata },
    ...past,
  ];
  if (!isLive) {
    const end = renamed(endAsOfNow(thread, version.end, isLatest), exchange);
    events.push(isLatest ? createStamper(scope, thread, exchange.standing)(end) : end);
  }
  stream.send(events, { isReplay: true });
  return stream;
}

/** A stream's run has the request's id from start to finish (RUN-3). */
function renamed(event: ExpandedEvent, { input: { threadId, runId } }: Exchange): ExpandedEvent {
  return event.type === "RUN_FINISHED" ? { ...event, threadId, runId } : event;
}

/** A run's end, without the questions and calls that have been settled since. A `put` has no end of its own. */
function endAsOfNow(thread: StoredThread, end: Terminal | undefined, isLatest: boolean): ExpandedEvent {
  if (end && isCutShort(end)) return end;
  const outcome = isLatest ? thread.outcome() : { type: "success" as const };
  return { threadId: "", runId: "", ...end, type: "RUN_FINISHED", outcome };
}

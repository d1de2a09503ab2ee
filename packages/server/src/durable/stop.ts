// `…/stop`: ends a run wherever it is running, or sees to it that it never starts.
import { isObject } from "@runwire/core";
import { Refusal } from "../refusal.js";
import { Follower } from "./follower.js";
import { load } from "./load.js";
import { type Scope, stopNote } from "./scope.js";

/** How long a stop is remembered, in milliseconds. The request for its run is never a day late. */
const STOP_TIME = 24 * 60 * 60 * 1000;

export function toStopRequest(json: unknown): { threadId: string; runId: string | undefined } {
  const { threadId, runId } = isObject(json) ? json : ({} as Record<string, unknown>);
  if (typeof threadId !== "string") {
    throw new Refusal(
      400,
      "invalid-input",
      "To stop a run, send { threadId, runId? }. threadId must be a string.",
      "/threadId",
    );
  }
  if (typeof (runId ?? "") !== "string") {
    throw new Refusal(
      400,
      "invalid-input",
      "runId must be a string, or left out to stop whichever run is live.",
      "/runId",
    );
  }
  return { threadId, runId: (runId ?? undefined) as string | undefined };
}

/** Replies once the run has ended, so that the client's next run finds the thread free. */
export async function stop(scope: Scope, named: string | undefined, signal: AbortSignal): Promise<Response> {
  const { thread } = await load(scope);
  const live = thread.isRunning() ? thread.latest?.runId : undefined;
  const runId = named ?? live;
  const wasFoundLive = runId !== undefined && (await stopRun(scope, runId, signal));
  return Response.json({ stopped: wasFoundLive || (runId !== undefined && runId === live) });
}

/** Resolves once the run is not live, with whether it had to be waited for. */
export async function stopRun(scope: Scope, runId: string, signal: AbortSignal): Promise<boolean> {
  const follower = new Follower(scope);
  await follower.listen();
  try {
    // Every write of a run is conditional on this note, its first too. So after the note, the run either is
    // already in the store, or never will be.
    await scope.store.note(scope.key, stopNote(runId), STOP_TIME);
    let wasLive = false;
    while (!signal.aborted) {
      const { thread, reading } = await load(scope);
      if (!thread.isRunning(runId)) break;
      wasLive = true;
      await follower.follow(runId, reading.position, () => {}, signal);
    }
    return wasLive;
  } finally {
    follower.close();
  }
}

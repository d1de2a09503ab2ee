// What `durable: true` adds. The server keeps a run going when its connection breaks, so the client can
// come back for it, and has to say so when it wants the agent to stop.
import { type ExpandedEvent, isEqual, isObject } from "@runwire/core";
import { Diagnostics } from "../diagnostics.js";
import { isCut, messageOf, RunwireError } from "../error.js";
import type { Phase } from "../life/phase.js";
import type { Task } from "../life/scheduler.js";
import type { Session } from "../life/session.js";
import { post, readRefusal } from "../transport/http.js";
import { onComingBack } from "./page.js";

const FIRST_DELAY = 100;
const LONGEST_DELAY = 5000;

/** The handler sends a heartbeat every five seconds, so this is four that did not come. */
const SILENCE = 20_000;

/** A connection that lasts this long was sound, even if the agent had nothing to say on it. */
const SOUND_TIME = 20_000;

/** A server answers a stop once the thread is free, which takes longest if the run's process has died. */
export const STOP_TIME = 15_000;

/** The URL of one of the server's routes. Its name is the path's last segment, ahead of any query. */
export function routeOf(url: string, name: "connect" | "stop" | "list-threads" | "delete-thread"): string {
  return url.replace(/\/?(?=[?#]|$)/, `/${name}`);
}

/** The id of the last run, if the server may know more of it than the thread does. */
export function unendedRunId(phase: Phase): string | undefined {
  if (phase.name === "running") return phase.runId;
  if (phase.name === "replaying" || !phase.checkpoint) return undefined;
  const { outcome, error } = phase;
  // This error is that of one instance, which cannot reach its store. The run may go on in another.
  const isOutOfSight = outcome?.type === "error" && outcome.code === "store-unavailable";
  return (outcome && !isOutOfSight) || error?.unsent ? undefined : phase.runId;
}

/** Whether the event opens a replay, and says that the server never started a run of its id. */
export function isUnknownRun({ metadata }: ExpandedEvent): boolean {
  return isObject(metadata?.runwire) && metadata.runwire.known === false;
}

/** Whether the server has said that the thread's copy is of another user's thread, or of a deleted one. */
export function isDisowned(error: unknown): boolean {
  return (
    error instanceof RunwireError && (error.reason === "other-owner" || error.reason === "thread-deleted")
  );
}

/** Whether the fault may pass: a cut, a rate limit, or the error of a gateway or a CDN, which says nothing of the run. */
export function isPassing(error: unknown): error is RunwireError {
  if (!(error instanceof RunwireError)) return false;
  const { status = 0 } = error;
  return isCut(error) || status === 429 || status >= 502;
}

/**
 * How long a connection may be silent. A server may send no heartbeats, so it doubles with each silent connection
 * that brought nothing new.
 */
export function idleTimeoutOf({ config, silences }: Session): number {
  return Math.min(config.limits.idleTimeout, config.durable ? SILENCE * 2 ** silences : Infinity);
}

/** A pause that the server has not asked for ends when the page comes back. */
function pause(milliseconds: number, signal: AbortSignal, isAskedFor: boolean): Promise<void> {
  return new Promise((resolve) => {
    function wake(): void {
      clearTimeout(timer);
      stopListening?.();
      signal.removeEventListener("abort", wake);
      resolve();
    }
    const timer = setTimeout(wake, milliseconds);
    const stopListening = isAskedFor ? undefined : onComingBack(wake);
    signal.addEventListener("abort", wake);
  });
}

/** Makes a connection, and in a durable thread makes it again each time that it is cut. */
export async function withReconnects<T>(
  session: Session,
  task: Task,
  connect: (isFirst: boolean) => Promise<T>,
): Promise<T> {
  const { config, fold, report } = session;
  if (!config.durable) return connect(true);
  if (session.stopping) await session.stopping;
  let failures = 0;
  session.silences = 0;
  for (let isFirst = true; ; isFirst = false) {
    task.check();
    const startTime = Date.now();
    let retryAfter = 0;
    const before = [session.messages, fold.state];
    try {
      return await connect(isFirst);
    } catch (error) {
      task.check();
      // If the store refuses the first request, no run was started, and the user is better told at once.
      if (!isPassing(error) || (isFirst && error.reason?.startsWith("store-"))) throw error;
      retryAfter = error.retryAfter ?? 0;
      if (retryAfter > config.limits.idleTimeout) throw error;
      const { messages } = session.remains;
      const hasProgressed = !isEqual(before, [messages, fold.state]);
      if (hasProgressed) session.silences = 0;
      else if (error.code === "idle-timeout") session.silences++;
      const wasSound = !session.isReconnecting && Date.now() - startTime > SOUND_TIME;
      if (wasSound || hasProgressed) failures = 0;
      if (++failures > config.limits.reconnects) throw error;
      report.notice("reconnecting", "SSE-9", messageOf(error));
      report.eventIndex = undefined;
      task.check();
      session.move({ type: "messages-at-risk", kept: messages });
      session.move({ type: "connection-changed", connection: "lost" });
    }
    // The random part keeps clients that lost one server from all coming back at once.
    const delay = Math.min(FIRST_DELAY * 2 ** (failures - 1), LONGEST_DELAY) * (1 - Math.random() / 2);
    const paused = pause(retryAfter + delay, task.signal, retryAfter > 0);
    session.notify();
    await paused;
  }
}

async function requestStop({ config }: Session, runId: string | undefined): Promise<void> {
  const report = new Diagnostics(config.onDiagnostic, config.limits.diagnostics);
  const signal = AbortSignal.timeout(STOP_TIME);
  try {
    const url = routeOf(config.url as string, "stop");
    // `keepalive` lets the request outlive a page that is closing.
    const response = await post(url, { threadId: config.id, runId }, config, report, {
      signal,
      keepalive: true,
    });
    if (!response.ok) throw await readRefusal(response, signal, report, config.limits.errorBody);
    await response.body?.cancel();
  } catch (error) {
    report.warning("stop-failed", undefined, `The agent may still be running. ${messageOf(error)}`);
  }
}

/** Asks the server to stop the agent, if it may be at work. A replay follows whichever run is live. */
export function stopAgent(session: Session): void {
  const { config, phase } = session;
  const runId = unendedRunId(phase);
  if (!config.durable || (runId === undefined && phase.name !== "replaying")) return;
  // The server finishes a stopped run as cancelled, which uses up the answers that it was given.
  if (phase.name === "running") session.dismiss(phase.checkpoint.interrupts);
  const stopping = Promise.all([session.stopping, requestStop(session, runId)]).then(() => {
    if (session.stopping === stopping) session.stopping = undefined;
  });
  session.stopping = stopping;
}

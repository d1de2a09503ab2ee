// A run with no store, which lives as long as its connection.

import type { ExpandedEvent } from "@runwire/core";
import type { Fold } from "@runwire/core/fold";
import type { Agent } from "./agent.js";
import type { AskingMemory } from "./approvals/memory.js";
import { StatelessApprovals } from "./approvals/stateless.js";
import { createFold, isCutShort, isTerminal, SHUTDOWN, type Terminal, tellFinished } from "./ending.js";
import { type Exchange, execute } from "./execute.js";
import type { Settings } from "./options.js";
import { handled } from "./outlet.js";
import { openStream } from "./response.js";
import { Stopping } from "./stopping.js";
import { createPipeline } from "./writer/pipeline.js";

/** The latest call of `onFinish` for each thread, until it has settled. */
export type Finishes = Map<string, Promise<void>>;

export function runStateless(
  agent: Agent,
  exchange: Exchange,
  settings: Settings,
  memory: AskingMemory,
  finishes: Finishes,
): Response {
  const { input, owner, diagnose } = exchange;
  const { limits, onFinish, background } = settings;
  background.requireServing();
  const ids = { threadId: input.threadId, runId: input.runId };
  const stream = openStream(exchange, settings);
  const left = stream.abort.signal;
  // A client that has already left gets no run, and uses up no approval.
  if (left.aborted) return stream.response;

  const approvals = new StatelessApprovals(memory, exchange);
  const fold = onFinish && foldOf(exchange);
  const stopping = new Stopping({
    ids,
    approvedCallTime: limits.approvedCallTime,
    isAwaiting: () => approvals.isAwaiting(),
    end: (cancelled) => write(stream.frame(cancelled), cancelled),
  });
  const stop = (): void => stopping.stop(left.reason);
  left.addEventListener("abort", stop);

  let isOver = false;
  let onEnded: (finished: Promise<void> | undefined) => void;
  const ended = new Promise<void>((resolve) => {
    onEnded = resolve;
  });

  async function finish(end: Terminal, fold: Fold): Promise<void> {
    const key = JSON.stringify([owner, ids.threadId]);
    const earlier = finishes.get(key);
    finishes.set(key, ended);
    if (earlier) await earlier;
    await tellFinished(settings, { ...ids, owner }, end, fold, diagnose);
    if (finishes.get(key) === ended) finishes.delete(key);
  }

  function shutDown(): void {
    if (isOver) return;
    diagnose({ level: "warning", code: SHUTDOWN.code, message: SHUTDOWN.message });
    write(stream.frame(SHUTDOWN), SHUTDOWN);
    stopping.abort(new DOMException(SHUTDOWN.message, "AbortError"));
  }

  function write(frame: Uint8Array, event: ExpandedEvent): void {
    if (isOver) return;
    if (isCutShort(event))
      for (const result of approvals.missingResults()) write(stream.frame(result), result);
    approvals.note(event);
    if (isTerminal(event)) {
      left.removeEventListener("abort", stop);
      isOver = true;
      onEnded(fold && finish(event, fold));
    } else fold?.apply(event);
    stream.write(frame, event);
  }

  const { closed } = stopping;
  const hasAnswers = approvals.answers.length > 0;
  function ready(): Promise<void> {
    // A client that leaves does not end the writes of a run that awaits an approved call.
    if (hasAnswers)
      return handled(
        stream
          .ready()
          .catch(() => {})
          .then(() => closed.throwIfAborted()),
      );
    return closed.aborted ? handled(Promise.reject(closed.reason)) : stream.ready();
  }

  const pipeline = createPipeline(input, limits, {
    frame: stream.frame,
    write(frame: Uint8Array, event: ExpandedEvent): void {
      if (stopping.admits(event)) write(frame, event);
    },
  });
  background.keep(ended, diagnose, shutDown);
  void execute(approvals.around(agent), exchange, approvals.answers, { pipeline, stopping, ready });
  return stream.response;
}

/** The thread as the run finds it, for `onFinish`. */
function foldOf({ input }: Exchange): Fold {
  const fold = createFold();
  // The fold freezes what it is given, and the agent is free to change its input.
  fold.setMessages(structuredClone(input.messages));
  fold.setState(structuredClone(input.state ?? {}));
  return fold;
}

// A run with no store, which lives as long as its connection.
import type { ExpandedEvent } from "@runwire/protocol/stream";
import type { Agent } from "./agent.js";
import { createFold, isTerminal, type Terminal, tellFinished } from "./ending.js";
import { type Exchange, execute } from "./execute.js";
import type { Settings } from "./options.js";
import { type EventStream, openStream } from "./response.js";
import { createPipeline, type Sink } from "./writer/pipeline.js";

export function runStateless(agent: Agent, exchange: Exchange, settings: Settings): Response {
  const stream = openStream(exchange, settings);
  // A client that has already left gets no run, so there is no end to tell of.
  const isTold = settings.onFinish && !stream.abort.signal.aborted;
  const sink = isTold ? withOnFinish(stream, exchange, settings) : stream;
  const pipeline = createPipeline(exchange.input, settings.limits, sink);
  void execute(agent, exchange, { pipeline, abort: stream.abort, ready: stream.ready });
  return stream.response;
}

/** Folds what is sent, for `onFinish`. A run whose client leaves counts as cancelled. */
function withOnFinish(stream: EventStream, exchange: Exchange, { onFinish }: Settings): Sink<Uint8Array> {
  const { input, owner, diagnose } = exchange;
  const { threadId, runId } = input;
  const fold = createFold();
  // The fold freezes what it is given, and the agent is free to change its input.
  fold.setMessages(structuredClone(input.messages));
  fold.setState(structuredClone(input.state ?? {}));

  function finish(end: Terminal): void {
    stream.abort.signal.removeEventListener("abort", cancel);
    tellFinished(onFinish, { threadId, runId, owner }, end, fold, diagnose);
  }
  const cancel = (): void =>
    finish({ type: "RUN_FINISHED", threadId, runId, outcome: { type: "cancelled" } });
  stream.abort.signal.addEventListener("abort", cancel);

  return {
    frame: stream.frame,
    write(frame: Uint8Array, event: ExpandedEvent): void {
      if (stream.abort.signal.aborted) return;
      if (isTerminal(event)) finish(event);
      else fold.apply(event);
      stream.write(frame, event);
    },
  };
}

// Runs the agent once, and sees to it that the run ends however the agent does.
import type { RunAgentInput } from "@runwire/protocol";
import type { Agent } from "./agent.js";
import type { Diagnose } from "./diagnose.js";
import { WriterError } from "./writer/error.js";
import { Failures } from "./writer/failures.js";
import { createMethods } from "./writer/methods.js";
import type { Pipeline } from "./writer/pipeline.js";

/** One request whose input has been read. */
export interface Exchange {
  readonly request: Request;
  readonly input: RunAgentInput;
  /** What the `owner` option gave, if there is one. */
  readonly owner: string | undefined;
  readonly diagnose: Diagnose;
}

/** Where a run is written. Whoever aborts it has ended it, or has nobody left to tell. */
export interface Output {
  readonly pipeline: Pipeline;
  readonly abort: AbortController;
  /** Resolves when the reader is ready for more, and rejects once the run is aborted. */
  ready(): Promise<void>;
}

/** Resolves when the agent has returned or thrown. It never rejects. */
export async function execute(agent: Agent, exchange: Exchange, output: Output): Promise<void> {
  const { request, input, diagnose } = exchange;
  const { pipeline, abort, ready } = output;
  const { signal } = abort;

  let wasLate = false;
  function onLate(): void {
    if (wasLate) return;
    wasLate = true;
    const message =
      "The agent wrote after its run had ended, and nothing was sent. Await all work before returning.";
    diagnose({ level: "warning", code: "late-write", rule: "RUN-1", message });
  }

  try {
    signal.throwIfAborted();
    pipeline.start();
    const failures = new Failures();
    const methods = createMethods(pipeline, { signal, ready, onLate }, failures);
    const outcome = await agent({
      input: { ...input, state: input.state ?? {} },
      request,
      signal,
      diagnose,
      ...methods,
    });
    if (signal.aborted) return;
    if (outcome?.type !== "error") failures.throwUnheard();
    pipeline.finish(outcome);
    if (outcome.type === "error") abort.abort(new DOMException("The run ended in an error.", "AbortError"));
  } catch (cause) {
    if (signal.aborted) return;
    // What an agent throws may quote a key or a query, so only the writer's own refusals are passed on.
    const isRefusal = cause instanceof WriterError;
    const { code, message } = isRefusal ? cause : { code: "agent-failed", message: "The agent failed." };
    pipeline.fail(code, message);
    abort.abort(cause);
    diagnose({
      level: "warning",
      code,
      message,
      cause,
      ...(isRefusal && { rule: cause.rule, path: cause.path }),
    });
  }
}

// Runs the agent once, and sees to it that the run ends however the agent does.

import type { Standing } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import type { Agent, Answer } from "./agent.js";
import { createDiagnose, type Diagnose } from "./diagnose.js";
import { takeStanding, unknownThread } from "./durable/revision.js";
import type { Settings } from "./options.js";
import { toInput } from "./request.js";
import type { Stopping } from "./stopping.js";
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
  /** What our durable client says of its copy of the thread. */
  readonly standing: Standing | undefined;
  readonly diagnose: Diagnose;
}

/** Throws a `Refusal` if the body is no input. */
export function toExchange(
  request: Request,
  owner: string | undefined,
  json: unknown,
  settings: Settings,
): Exchange {
  const standing = takeStanding(json);
  // The store has been taken away, so the client must send the whole thread.
  if (!settings.store && standing?.revision !== undefined) throw unknownThread();
  const { input, diagnostics } = toInput(json, settings.limits);
  const diagnose = createDiagnose(request, input, settings.onDiagnostic);
  for (const diagnostic of diagnostics) diagnose(diagnostic);
  return { request, input, owner, standing, diagnose };
}

/** Where a run is written. */
export interface Output {
  readonly pipeline: Pipeline;
  readonly stopping: Stopping;
  /** Resolves when the reader is ready for more, and rejects once the run takes no more writes. */
  ready(): Promise<void>;
}

/** Resolves when the agent has returned or thrown. It never rejects. */
export async function execute(
  agent: Agent,
  exchange: Exchange,
  answers: readonly Answer[],
  output: Output,
): Promise<void> {
  const { request, input, owner, diagnose } = exchange;
  const { pipeline, stopping, ready } = output;
  const { signal } = stopping;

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
    const methods = createMethods(pipeline, { signal: stopping.closed, ready, onLate }, failures);
    const outcome = await agent({
      input: { ...input, state: input.state ?? {} },
      answers,
      owner,
      request,
      signal,
      diagnose,
      ...methods,
    });
    if (signal.aborted) return stopping.finish(outcome?.usage);
    if (outcome?.type !== "error") failures.throwUnheard();
    pipeline.finish(outcome);
    if (outcome.type === "error")
      stopping.abort(new DOMException("The run ended in an error.", "AbortError"));
  } catch (cause) {
    if (signal.aborted) return stopping.finish();
    // What an agent throws may quote a key or a query, so only the writer's own refusals are passed on.
    const isRefusal = cause instanceof WriterError;
    const { code, message } = isRefusal ? cause : { code: "agent-failed", message: "The agent failed." };
    pipeline.fail(code, message);
    stopping.abort(cause);
    diagnose({
      level: "warning",
      code,
      message,
      cause,
      ...(isRefusal && { rule: cause.rule, path: cause.path }),
    });
  }
}

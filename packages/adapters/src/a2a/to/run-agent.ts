// Runs an agent in this process behind the real handler, so that it meets the same checks as over HTTP.
import { type RequestHeaders, type ServerCallContext, STATE_HEADERS_KEY } from "@a2a-js/sdk/server";
import { createSseReader, type Report, SSE_MEDIA_TYPE } from "@runwire/core";
import type { Event, RunAgentInput } from "@runwire/protocol";
import { type Agent, createHandler, type Diagnostic, type FinishedRun } from "@runwire/server";

/** With no limit on a frame's size, the reader has nothing to report. */
const NO_REPORT: Report = { fatal(): void {}, warning(): void {}, notice(): void {} };

export interface Ended extends FinishedRun {
  /** Whether a successful run left a call without its result. */
  hasPendingCalls: boolean;
}

interface Listeners {
  onEvent(event: Event): void;
  onDiagnostic(diagnostic: Diagnostic): void;
}

/** Resolves when the run has ended and `onEvent` has had every event. It may reject once `signal` has aborted. */
export async function runAgent(
  agent: Agent,
  input: RunAgentInput,
  { context, signal }: { context: ServerCallContext; signal: AbortSignal },
  { onEvent, onDiagnostic }: Listeners,
): Promise<Ended> {
  let hasPendingCalls = false;
  let finished: FinishedRun | undefined;
  const userName = context.user?.userName;
  const handler = createHandler(agent, {
    // The A2A server has limited the message, and the rest of the input is our own.
    maxBodySize: Infinity,
    heartbeat: Infinity,
    owner: userName ? () => userName : undefined,
    onDiagnostic,
    onFinish(run: FinishedRun): void {
      finished = run;
    },
  });
  // Nothing is sent to this URL.
  const init = { method: "POST", headers: headersOf(context), body: JSON.stringify(input), signal };
  const response = await handler(new Request("a2a:task", init));
  if (!response.ok || !response.body)
    throw new Error(`The handler refused the input: ${await response.text()}`);

  function take(data: string): void {
    const event: Event = JSON.parse(data);
    if (event.type === "RUN_FINISHED" && event.outcome?.type === "success") {
      hasPendingCalls = event.outcome.pendingToolCallIds !== undefined;
    }
    onEvent(event);
  }
  const frames = createSseReader(take, NO_REPORT, Infinity);
  await response.body.pipeTo(new WritableStream({ write: (bytes) => frames.push(bytes) }), { signal });
  if (!finished) throw new Error("The run's stream ended before the run.");
  return { ...finished, hasPendingCalls };
}

/** The caller's headers, so that the agent can tell who is asking. Those that describe a body are our own. */
function headersOf(context: ServerCallContext): Headers {
  const headers = new Headers();
  const given = context.state.get(STATE_HEADERS_KEY) as RequestHeaders | undefined;
  for (const [name, value] of Object.entries(given ?? {})) {
    // HTTP/2's pseudo-headers cannot be put in a `Request`.
    if (typeof value === "string" && !/^(:|content-)/i.test(name)) headers.set(name, value);
  }
  headers.set("content-type", "application/json");
  headers.set("accept", SSE_MEDIA_TYPE);
  return headers;
}

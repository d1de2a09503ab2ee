import type { RunAgentInput } from "@runwire/protocol";
import type { Agent, Diagnostic } from "./agent.js";
import { createDiagnose } from "./diagnose.js";
import { negotiate } from "./encoding.js";
import { createOutlet } from "./outlet.js";
import { Refusal } from "./refusal.js";
import { readInput } from "./request.js";
import { WriterError } from "./writer/error.js";
import { Failures } from "./writer/failures.js";
import { createGate } from "./writer/gate.js";
import { createMethods } from "./writer/methods.js";

export type Handler = (request: Request) => Promise<Response>;

export interface HandlerOptions {
  /** The largest request body, in bytes. 10 MiB by default. */
  maxBodySize?: number;
  /** Milliseconds of silence before a heartbeat. 15,000 by default; `Infinity` sends none. */
  heartbeat?: number;
  /** Told of stripped input and of failed runs. Without it, each run's first of a code goes to `console.warn`. */
  onDiagnostic?(diagnostic: Diagnostic, request: Request): void;
}

/** A hostile input can hold a million unknown keys, and each would be a line in the log. */
const MAX_INPUT_DIAGNOSTICS = 100;

/** Serves an agent as a web-standard handler. Nothing is kept from one request to the next. */
export function createHandler(agent: Agent, options: HandlerOptions = {}): Handler {
  const { maxBodySize = 10 * 2 ** 20, heartbeat = 15_000, onDiagnostic } = options;
  if (typeof agent !== "function") throw new TypeError("createHandler needs the agent, a function.");
  for (const [name, value] of Object.entries({ maxBodySize, heartbeat })) {
    // A timer with a longer delay fires at once.
    const isValid = typeof value === "number" && value >= 1 && (value < 2 ** 31 || value === Infinity);
    if (!isValid) throw new RangeError(`${name} must be a number from 1 to 2^31 - 1, or Infinity.`);
  }

  return async (request) => {
    const diagnose = createDiagnose(request, onDiagnostic);
    let count = 0;
    try {
      const input = await readInput(request, maxBodySize, (diagnostic) => {
        if (++count <= MAX_INPUT_DIAGNOSTICS) diagnose(diagnostic);
      });
      if (count > MAX_INPUT_DIAGNOSTICS) {
        const message = `${count - MAX_INPUT_DIAGNOSTICS} more diagnostics about this input were left out.`;
        diagnose({ level: "warning", code: "diagnostics-capped", message });
      }
      return respond(agent, request, input, heartbeat, diagnose);
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      throw error;
    }
  };
}

function respond(
  agent: Agent,
  request: Request,
  input: RunAgentInput,
  heartbeat: number,
  diagnose: (diagnostic: Diagnostic) => void,
): Response {
  const abort = new AbortController();
  const { signal } = abort;
  const encoding = negotiate(request.headers.get("accept"));
  const outlet = createOutlet(abort, encoding.heartbeat, heartbeat, ({ message }) =>
    diagnose({ level: "warning", code: "limit", message }),
  );
  const gate = createGate(input, encoding, outlet.write);
  const leave = (): void => abort.abort(request.signal.reason);

  async function run(): Promise<void> {
    try {
      signal.throwIfAborted();
      gate.start();
      const failures = new Failures();
      const methods = createMethods(gate, outlet, signal, failures);
      const outcome = await agent({
        input: { ...input, state: input.state ?? {} },
        request,
        signal,
        ...methods,
      });
      if (signal.aborted) return;
      if (outcome?.type !== "error") failures.throwUnheard();
      gate.finish(outcome);
      outlet.close();
      if (outcome.type === "error") abort.abort(new DOMException("The run ended in an error.", "AbortError"));
    } catch (cause) {
      if (!signal.aborted) fail(cause);
    } finally {
      request.signal.removeEventListener("abort", leave);
    }
  }

  /** What an agent throws may quote a key or a query, so only the writer's own refusals are passed on. */
  function fail(cause: unknown): void {
    const isRefusal = cause instanceof WriterError;
    const { code, message } = isRefusal ? cause : { code: "agent-failed", message: "The agent failed." };
    gate.finish({ type: "error", code, message });
    outlet.close();
    abort.abort(cause);
    diagnose({
      level: "warning",
      code,
      message,
      cause,
      ...(isRefusal && { rule: cause.rule, path: cause.path }),
    });
  }

  if (request.signal.aborted) leave();
  request.signal.addEventListener("abort", leave);
  void run();

  return new Response(outlet.body, {
    headers: {
      "content-type": encoding.mediaType,
      // `no-transform` stops compressing middleware from holding events back, and the next line stops nginx.
      "cache-control": "no-cache, no-transform",
      "x-accel-buffering": "no",
      vary: "Accept",
    },
  });
}

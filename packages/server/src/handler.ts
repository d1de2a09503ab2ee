// The handler: reads a request, and runs the agent for as long as its client stays.
import type { ExpandedEvent } from "@runwire/protocol/stream";
import type { Agent } from "./agent.js";
import { createDiagnose } from "./diagnose.js";
import { negotiate } from "./encoding.js";
import { type Exchange, execute } from "./execute.js";
import { type HandlerOptions, resolveOptions, type Settings } from "./options.js";
import { createOutlet } from "./outlet.js";
import { Refusal } from "./refusal.js";
import { readJson, toInput } from "./request.js";
import { createPipeline } from "./writer/pipeline.js";

export type Handler = (request: Request) => Promise<Response>;

/** Serves an agent as a web-standard handler. Nothing is kept from one request to the next. */
export function createHandler(agent: Agent, options: HandlerOptions = {}): Handler {
  if (typeof agent !== "function") throw new TypeError("createHandler needs the agent, a function.");
  const settings = resolveOptions(options);

  return async (request) => {
    try {
      const { input, diagnostics } = toInput(await readJson(request, settings.maxBodySize), settings.limits);
      const diagnose = createDiagnose(request, input, settings.onDiagnostic);
      for (const diagnostic of diagnostics) diagnose(diagnostic);
      return respond(agent, { request, input, diagnose }, settings);
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      throw error;
    }
  };
}

function respond(agent: Agent, exchange: Exchange, settings: Settings): Response {
  const { request, input, diagnose } = exchange;
  const abort = new AbortController();
  const encoding = negotiate(request.headers.get("accept"));
  const outlet = createOutlet(abort, encoding.heartbeat, settings, ({ message }) =>
    diagnose({ level: "warning", code: "limit", message }),
  );
  const pipeline = createPipeline(input, settings.limits, {
    frame: encoding.frame,
    write(frame: Uint8Array, event: ExpandedEvent): void {
      outlet.write(frame);
      if (event.type === "RUN_FINISHED" || event.type === "RUN_ERROR") outlet.close();
    },
  });

  const leave = (): void => abort.abort(request.signal.reason);
  if (request.signal.aborted) leave();
  request.signal.addEventListener("abort", leave);
  void execute(agent, exchange, { pipeline, abort, ready: outlet.ready }).then(() =>
    request.signal.removeEventListener("abort", leave),
  );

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

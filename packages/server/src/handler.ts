// The handler: learns who is asking, reads the request, and passes it to its route.
import type { Agent } from "./agent.js";
import { createDiagnose } from "./diagnose.js";
import { connect } from "./durable/replay.js";
import { requireBounded, withScope } from "./durable/scope.js";
import { startOrReplay } from "./durable/start.js";
import { stop, toStopRequest } from "./durable/stop.js";
import { type HandlerOptions, resolveOptions, type Settings } from "./options.js";
import { Refusal } from "./refusal.js";
import { readJson, toInput } from "./request.js";
import { runStateless } from "./stateless.js";

export type Handler = (request: Request) => Promise<Response>;

/** Serves an agent as a web-standard handler. Without a `store`, nothing is kept from one request to the next. */
export function createHandler(agent: Agent, options: HandlerOptions = {}): Handler {
  if (typeof agent !== "function") throw new TypeError("createHandler needs the agent, a function.");
  const settings = resolveOptions(options);

  return async (request) => {
    try {
      return await serve(agent, request, settings);
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      throw error;
    }
  };
}

async function serve(agent: Agent, request: Request, settings: Settings): Promise<Response> {
  const { store, onDiagnostic } = settings;
  const owner = await ownerOf(request, settings);
  const json = await readJson(request, settings.maxBodySize);
  const route = store && new URL(request.url).pathname.split("/").findLast((segment) => segment !== "");

  if (store && route === "stop") {
    const ids = toStopRequest(json);
    requireBounded(ids);
    const diagnose = createDiagnose(request, ids, onDiagnostic);
    const asker = { store, settings, owner, threadId: ids.threadId, diagnose };
    return withScope(asker, (scope) => stop(scope, ids.runId, request.signal));
  }

  const { input, diagnostics } = toInput(json, settings.limits);
  const diagnose = createDiagnose(request, input, onDiagnostic);
  for (const diagnostic of diagnostics) diagnose(diagnostic);
  const exchange = { request, input, owner, diagnose };
  if (!store) return runStateless(agent, exchange, settings);

  requireBounded(input);
  const asker = { store, settings, owner, threadId: input.threadId, diagnose };
  return withScope(asker, (scope) =>
    route === "connect" ? connect(scope, exchange) : startOrReplay(agent, scope, exchange),
  );
}

/** Asked before the body is read, so that a stranger's body never is. */
async function ownerOf(request: Request, settings: Settings): Promise<string | undefined> {
  if (!settings.owner) return undefined;
  const owner: unknown = await settings.owner(request);
  if (!owner) throw new Refusal(401, "no-owner", "The request does not say whose thread this is. Sign in.");
  // As text, every object would be one and the same owner.
  if (typeof owner !== "string") {
    throw new TypeError(
      `owner must give a string, such as the user's id, and gave a value of type ${typeof owner}.`,
    );
  }
  return owner;
}

// The routes of a handler that has a store. The last segment of the path picks one.
import { isObject } from "@runwire/core";
import type { Agent } from "../agent.js";
import { createDiagnose } from "../diagnose.js";
import { toExchange } from "../execute.js";
import type { Settings } from "../options.js";
import { connect } from "./replay.js";
import { orUnavailable, requireBounded, scopeOf } from "./scope.js";
import { startOrReplay } from "./start.js";
import { stop, toStopRequest } from "./stop.js";
import type { Store } from "./store.js";
import type { Threads } from "./threads.js";

export interface Site {
  readonly agent: Agent;
  readonly store: Store;
  readonly settings: Settings;
  readonly threads: Threads;
}

/** In JSON, a member that is absent is often written as null. `list` judges the rest. */
function pageOf({ limit, cursor }: Record<string, unknown>): object {
  return { limit: limit ?? undefined, cursor: cursor ?? undefined };
}

export function route(site: Site, request: Request, owner: string, json: unknown): Promise<Response> {
  const { agent, store, settings, threads } = site;
  const name = new URL(request.url).pathname.split("/").findLast((segment) => segment !== "");
  const fields = isObject(json) ? json : {};

  if (name === "list-threads" || name === "delete-thread") {
    return orUnavailable(createDiagnose(request, {}, settings.onDiagnostic), async () => {
      if (name === "list-threads") return Response.json(await threads.list(owner, pageOf(fields)));
      await threads.delete(owner, fields.threadId as string);
      return Response.json({ deleted: true });
    });
  }

  if (name === "stop") {
    const ids = toStopRequest(json);
    requireBounded(ids);
    const diagnose = createDiagnose(request, ids, settings.onDiagnostic);
    const asker = { store, settings, owner, threadId: ids.threadId, diagnose };
    return orUnavailable(diagnose, async () => stop(await scopeOf(asker), ids.runId, request.signal));
  }

  const exchange = toExchange(request, owner, json, settings);
  const { input, diagnose } = exchange;
  requireBounded(input);
  return orUnavailable(diagnose, async () => {
    const scope = await scopeOf({ store, settings, owner, threadId: input.threadId, diagnose });
    return name === "connect" ? connect(scope, exchange) : startOrReplay(agent, scope, exchange);
  });
}

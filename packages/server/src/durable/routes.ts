// The routes of a handler that has a store. The last segment of the path picks one.

import { isObject } from "@runwire/core";
import type { Agent } from "../agent.js";
import { createDiagnose } from "../diagnose.js";
import { toExchange } from "../execute.js";
import type { Settings } from "../options.js";
import { Refusal } from "../refusal.js";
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

function routeName(request: Request): string | undefined {
  return new URL(request.url).pathname.split("/").findLast((segment) => segment !== "");
}

/** Without a store every request is a run, so a durable `Thread` would start the agent by loading its thread. */
export function refuseConnect(request: Request, json: unknown): void {
  if (!isObject(json) || json.runwire === undefined || routeName(request) !== "connect") return;
  throw new Refusal(404, "no-store", "The client is durable, but this handler has no store. Give it one.");
}

export function route(site: Site, request: Request, owner: string, json: unknown): Promise<Response> {
  const { agent, store, settings, threads } = site;
  const name = routeName(request);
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

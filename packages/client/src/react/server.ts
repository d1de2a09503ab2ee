// The requests that the hooks make beside a thread's own, and what they tell each other of the server's threads.
import { Diagnostics } from "../diagnostics.js";
import { resolveLimits } from "../limits.js";
import type { ThreadOptions } from "../options.js";
import { post, readRefusal } from "../transport/http.js";
import { routeOf } from "../turn/durable.js";

export type ServerOptions = Pick<ThreadOptions, "url" | "fetch" | "headers">;

/** Deleting a thread waits for its run to stop. */
const REQUEST_TIME = 30_000;

/** Posts to one of the handler's routes. Rejects with a `RunwireError` unless the status is 2xx. */
export async function ask(
  { url, fetch, headers }: ServerOptions,
  route: Parameters<typeof routeOf>[1],
  body: object,
): Promise<Response> {
  const limits = resolveLimits();
  const report = new Diagnostics(undefined, limits.diagnostics);
  const signal = AbortSignal.timeout(REQUEST_TIME);
  const options = { fetch, limits, headers: typeof headers === "function" ? headers : () => headers };
  const response = await post(routeOf(String(url), route), body, options, report, { signal });
  if (!response.ok) throw await readRefusal(response, signal, report, limits.errorBody);
  return response;
}

/** A run has changed the thread, or it has been deleted. */
export interface Change {
  readonly id: string;
  readonly isDeleted: boolean;
}

const listeners = /* @__PURE__ */ new Set<{ url: string; listener: (change: Change) => void }>();

/** Tells the page's other hooks on this server. */
export function announce({ url }: ServerOptions, change: Change): void {
  for (const entry of [...listeners]) if (entry.url === String(url)) entry.listener(change);
}

export function onAnnounced({ url }: ServerOptions, listener: (change: Change) => void): () => void {
  const entry = { url: String(url), listener };
  listeners.add(entry);
  return () => listeners.delete(entry);
}

// The agent that posts its input to a URL, and reads the events of the response.
import { routeOf, STOP_TIME, splitCredentials, withoutCredentials } from "@runwire/client/internal";
import { SSE_MEDIA_TYPE } from "@runwire/core";
import { type Observable, share, tap } from "rxjs";
import { AbstractAgent, type AgentSubscriber } from "./agent.js";
import { sendable, shimsOf } from "./eras.js";
import { runHttpRequest, transformHttpEventStream } from "./http.js";
import type {
  BaseEvent,
  HttpAgentConfig,
  HttpAgentFetchFn,
  RunAgentInput,
  RunAgentParameters,
  RunAgentResult,
} from "./types/index.js";

/** The response that each agent last began to read, while it does. */
const reading = /* @__PURE__ */ new WeakMap<HttpAgent, Observable<BaseEvent>>();

/** The run that each durable agent last sent, until it is stopped, and the stop that its server has yet to answer. */
const durables = /* @__PURE__ */ new WeakMap<
  HttpAgent,
  { sent?: RunAgentInput; stopping?: Promise<unknown> }
>();

/** Credentials in the URL go as a header, unless the request has its own. No error quotes them. */
async function post(agent: HttpAgent, url: string, init: RequestInit): Promise<Response> {
  // A browser's own fetch throws if it is called as a method of another object.
  const fetch = agent.fetch.bind(agent.fetch === globalThis.fetch ? undefined : agent);
  const { address, authorization } = splitCredentials(String(url));
  try {
    if (!authorization) return await fetch(url, init);
    return await fetch(address, {
      ...init,
      headers: { authorization, ...Object.fromEntries(new Headers(init.headers)) },
    });
  } catch (error) {
    if (!(error instanceof Error) || withoutCredentials(error.message) === error.message) throw error;
    throw new TypeError(withoutCredentials(error.message));
  }
}

/** `init` is that of the run, for its headers and credentials. */
async function requestStop(
  agent: HttpAgent,
  { threadId, runId }: RunAgentInput,
  init: RequestInit,
): Promise<void> {
  try {
    // `keepalive` lets the request outlive a page that is closing.
    const own = {
      body: JSON.stringify({ threadId, runId }),
      signal: AbortSignal.timeout(STOP_TIME),
      keepalive: true,
    };
    const response = await post(agent, routeOf(String(agent.url), "stop"), { ...init, ...own });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The stop was refused with HTTP ${response.status}.`);
  } catch (error) {
    console.warn("The agent could not be stopped, and may still be running.", error);
  }
}

export class HttpAgent extends AbstractAgent {
  declare url: string;
  declare headers: Record<string, string>;
  declare fetch: HttpAgentFetchFn;
  declare abortController: AbortController;

  constructor(config: HttpAgentConfig) {
    super(config);
    this.abortController = new AbortController();
    this.url = config.url;
    this.headers = { ...config.headers };
    this.fetch = config.fetch ?? ((url, init) => fetch(url, init));
    if (config.durable) durables.set(this, {});
  }

  override runAgent(
    parameters?: RunAgentParameters & { abortController?: AbortController },
    subscriber?: AgentSubscriber,
  ): Promise<RunAgentResult> {
    this.abortController = parameters?.abortController ?? new AbortController();
    return super.runAgent(parameters, subscriber);
  }

  override abortRun(): void {
    this.abortController.abort();
    const durable = durables.get(this);
    if (durable?.sent) {
      const stopped = requestStop(this, durable.sent, this.requestInit(durable.sent));
      durables.set(this, { stopping: Promise.all([durable.stopping, stopped]) });
    }
    super.abortRun();
  }

  /** The response is still read to its end, since a server may take a closed connection for a cancellation. */
  override detachActiveRun(): Promise<void> {
    reading.get(this)?.subscribe({ error: () => {} });
    return super.detachActiveRun();
  }

  /** Sends the request at once. Its response is read when someone subscribes. */
  run(input: RunAgentInput): Observable<BaseEvent> {
    const send = async (): Promise<Response> => {
      const checked = sendable(input, shimsOf(this), this.maxEnforcedEntries);
      const init = this.requestInit(checked);
      const durable = durables.get(this);
      if (durable) durable.sent = checked;
      // The server answers a stop once the thread is free.
      if (durable?.stopping) await durable.stopping;
      return post(this, this.url, init);
    };
    const response = send();
    // A failure is for the subscriber. Until there is one, it must not count as unhandled.
    response.catch(() => {});
    const events$: Observable<BaseEvent> = transformHttpEventStream(runHttpRequest(() => response)).pipe(
      tap({
        subscribe: () => reading.set(this, events$),
        finalize: () => {
          // A later run may have taken its place.
          if (reading.get(this) === events$) reading.delete(this);
        },
      }),
      share(),
    );
    return events$;
  }

  override clone(): HttpAgent {
    const abortController = new AbortController();
    const { aborted, reason } = this.abortController.signal;
    if (aborted) abortController.abort(reason);
    const { url, headers, fetch } = this;
    const copy = Object.assign(super.clone(), { url, headers: { ...headers }, fetch, abortController });
    if (durables.has(this)) durables.set(copy, {});
    return copy;
  }

  /** Override it to change the request. The input has been validated. */
  protected requestInit(input: RunAgentInput): RequestInit {
    const own = Object.entries(this.headers).filter(([name]) => !/^(accept|content-type)$/i.test(name));
    return {
      method: "POST",
      headers: { ...Object.fromEntries(own), "Content-Type": "application/json", Accept: SSE_MEDIA_TYPE },
      body: JSON.stringify(input),
      signal: this.abortController.signal,
    };
  }
}

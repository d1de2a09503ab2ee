// The agent that posts its input to a URL, and reads the events of the response.
import { splitCredentials, withoutCredentials } from "@runwire/client/internal";
import { SSE_MEDIA_TYPE } from "@runwire/protocol/stream";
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

/** Credentials in the URL go as a header, unless the request has its own. No error quotes them. */
async function fetchWithCredentials(
  fetch: HttpAgentFetchFn,
  url: string,
  init: RequestInit,
): Promise<Response> {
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
      // A browser's own fetch throws if it is called as a method of another object.
      const fetch = this.fetch.bind(this.fetch === globalThis.fetch ? undefined : this);
      return fetchWithCredentials(fetch, this.url, this.requestInit(checked));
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
    return Object.assign(super.clone(), { url, headers: { ...headers }, fetch, abortController });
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

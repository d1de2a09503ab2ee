// Posts an input to a live agent, and presents the answer as an exchange, as a recording would.
import { isObject, type JsonObject, PROTOCOL_VERSION, randomId, SSE_MEDIA_TYPE } from "@runwire/core";
import { CheckError } from "../error.js";
import { toAsked } from "../input.js";
import { Body, type Ending, type Read } from "../recording/body.js";
import type { Exchange } from "../recording/exchange.js";
import { basicAuthorization, Secrets, withoutCredentials } from "../secrets.js";

export interface RequestOptions {
  /** The `RunAgentInput` to send. What it leaves out is filled in: new ids, and one user message. */
  readonly input?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
  /** Milliseconds that one exchange may take, from the request to the end of the body. 60,000 by default. */
  readonly timeout?: number;
  /** In place of the global `fetch`: to call a handler with no socket, for example. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

/** The longest delay that a timer takes. */
const MAX_TIMEOUT = 2 ** 31 - 1;

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

/** Measures how late a short timer gets, until it is stopped. */
function watchStalls(): { longestStall(): number; stop(): void } {
  let last = performance.now();
  let longest = 0;
  const longestStall = (): number => Math.max(longest, performance.now() - last);
  const timer = setInterval(() => {
    longest = longestStall();
    last = performance.now();
  }, 20).unref();
  return { longestStall, stop: () => clearInterval(timer) };
}

/** The one URL that a check or a recording talks to, and the credentials that must stay between us and it. */
export class Endpoint {
  /** Safe to show and to store. */
  readonly shown: string;
  readonly input: JsonObject;
  readonly secrets: Secrets;
  readonly #url: string;
  readonly #headers: Headers;
  readonly #timeout: number;
  readonly #fetch: NonNullable<RequestOptions["fetch"]>;

  constructor(
    address: string | URL,
    { input = {}, headers, timeout = 60_000, fetch = globalThis.fetch }: RequestOptions,
  ) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    // Not quoted: in a URL that does not parse, nothing tells which part is the password.
    if (url?.protocol !== "http:" && url?.protocol !== "https:")
      throw new CheckError("invalid-option", "The URL is not valid. It must begin with http:// or https://.");
    if (!(timeout > 0 && timeout <= MAX_TIMEOUT))
      throw new CheckError("invalid-option", "The timeout must be above 0 and under 24 days.");
    toAsked(input);

    try {
      this.#headers = new Headers(headers);
    } catch {
      throw new CheckError("invalid-option", "A header has a name or a value that HTTP cannot carry.");
    }
    if ((url.username || url.password) && !this.#headers.has("authorization"))
      this.#headers.set("authorization", basicAuthorization(url));
    this.input = {
      threadId: randomId(),
      runId: randomId(),
      protocolVersion: PROTOCOL_VERSION,
      messages: [{ id: randomId(), role: "user", content: "Hello" }],
      tools: [],
      context: [],
      state: {},
      forwardedProps: {},
      ...(isObject(input) && input),
    };
    this.secrets = new Secrets(url.href, this.#headers, this.input);
    url.username = url.password = "";
    this.#url = url.href;
    this.shown = withoutCredentials(url.href);
    this.#timeout = timeout;
    this.#fetch = (target, init) => fetch(target, init);
  }

  /** Posts an input, or text in its place. Nothing in the exchange that comes back holds a credential. */
  async send(name: string, input: JsonObject | string, accept?: string): Promise<Exchange> {
    const { secrets } = this;
    const headers = new Headers(this.#headers);
    if (!headers.has("content-type")) headers.set("content-type", "application/json");
    headers.set("accept", accept ?? headers.get("accept") ?? SSE_MEDIA_TYPE);
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), this.#timeout);
    const { longestStall, stop } = watchStalls();
    const sentAt = performance.now();
    const body = typeof input === "string" ? input : JSON.stringify(input);

    let response: Response;
    try {
      // A `fetch` of the caller's own may pay no heed to the signal.
      const timedOut = new Promise<never>((_, reject) => abort.signal.addEventListener("abort", reject));
      const init = { method: "POST", headers, body, redirect: "manual", signal: abort.signal } as const;
      response = await Promise.race([timedOut, this.#fetch(this.#url, init)]);
    } catch (error) {
      clearTimeout(timer);
      stop();
      if (abort.signal.aborted)
        throw new CheckError("timeout", `${this.shown} did not answer within ${this.#timeout / 1000} s.`);
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      const reason = secrets.maskText(String(message || code).replaceAll(this.#url, this.shown));
      throw new CheckError("network", `Could not reach ${this.shown}: ${reason}.`);
    }

    const reader = response.body?.getReader();
    const release = (): void => {
      clearTimeout(timer);
      stop();
      reader?.cancel().catch(() => {});
    };
    abort.signal.addEventListener("abort", release);

    async function* reads(): AsyncGenerator<Read, Ending> {
      let held: Uint8Array = new Uint8Array();
      let ending: Ending = "closed";
      const now = (): number => Math.round(performance.now() - sentAt);
      try {
        for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
          const bytes = held.length > 0 ? Buffer.concat([held, read.value]) : read.value;
          const settled = bytes.length - secrets.unsettled(bytes);
          held = bytes.subarray(settled);
          if (settled > 0) yield { bytes: secrets.mask(bytes.subarray(0, settled)), at: now() };
        }
      } catch {
        ending = "reset";
      }
      clearTimeout(timer);
      if (held.length > 0) yield { bytes: secrets.mask(held), at: now() };
      return abort.signal.aborted ? "timeout" : ending;
    }

    const header = (key: string): string | undefined => {
      const value = response.headers.get(key);
      return value === null
        ? undefined
        : secrets.maskText(key === "location" ? withoutCredentials(value) : value);
    };
    return {
      name,
      input: typeof input === "string" ? undefined : secrets.maskJson(input),
      accept: headers.get("accept") ?? undefined,
      response: {
        status: response.status,
        contentType: header("content-type"),
        location: response.status >= 300 ? header("location") : undefined,
      },
      body: new Body(reads(), release),
      exact: true,
      timing: { isLocal: LOOPBACK.test(new URL(this.#url).hostname), longestStall },
    };
  }
}

// Carries a run over HTTP: the request, the loop that reads the body, and the errors of both.

import { memberOf, parseJson, SSE_MEDIA_TYPE } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import type { Diagnostics } from "../diagnostics.js";
import { callbackFailed, messageOf, RunwireError } from "../error.js";
import type { Limits } from "../limits.js";
import { createBodyReader, type Encoding } from "./body.js";
import type { Delivery } from "./delivery.js";

export type HeaderList = ConstructorParameters<typeof Headers>[0];

export interface HttpOptions {
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  readonly headers: () => HeaderList | Promise<HeaderList>;
  readonly encoding?: Encoding;
  readonly limits: Limits;
}

/** A URL's scheme, and the `user:password` that follows it. */
const CREDENTIALS = /^\s*((?:https?:)?\/\/)([^/?#]*)@/i;

/** The same anywhere in a text, and with a password that is not escaped as it should be. */
const QUOTED_CREDENTIALS = /\/\/[^\s/:]*:.*@/g;

/** How long the body of a refusal may take. Its status is the news, and must not wait for a slow page. */
const REFUSAL_TIME = 1000;

/** The error for a non-2xx response, with the server's own reason. */
function refusal({ status, headers }: Response, body: string): RunwireError {
  const json = parseJson(body);
  const code = memberOf(json, "code");
  const words = memberOf(json, "message");
  // A body that is not shaped like our handler's is quoted whole, with any JSON escapes undone.
  const said =
    typeof code === "string" && typeof words === "string"
      ? `${code}: ${words}`
      : body.replace(/\\(u[\da-fA-F]{4}|["/\\])/g, (sequence) => JSON.parse(`"${sequence}"`));
  const reason = said
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, 1000);
  const message = `The run was refused with HTTP ${status}${reason ? `: ${reason}` : "."}`;
  const details = { rule: "SSE-5", status, body, ...(typeof code === "string" && { reason: code }) };
  // The header is a number of seconds, or a date.
  const asked = headers?.get("retry-after") ?? "";
  const retryAfter = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return new RunwireError("http-status", message, { ...details, ...(retryAfter > 0 && { retryAfter }) });
}

/** An error about a URL quotes it. */
export function withoutCredentials(text: string): string {
  return text.replace(QUOTED_CREDENTIALS, "//");
}

export function networkError(report: Diagnostics, cause: unknown): RunwireError {
  // Node's fetch says only "fetch failed", and keeps the reason one level down.
  const inner = (cause as Error | undefined)?.cause;
  const reason = inner ? `${messageOf(cause)}: ${messageOf(inner)}` : messageOf(cause);
  // The cause would be printed with the error, so one that holds a password is left out.
  const redacted = withoutCredentials(reason);
  const details = redacted === reason ? { cause } : undefined;
  return report.error("network", "SSE-9", `The connection failed: ${redacted}.`, details);
}

/** `btoa` takes one character for each byte, which is what a URL's escapes stand for. */
function basicAuthorization(credentials: string): string {
  const { username, password } = new URL(`http://${credentials}@host`);
  const bytes = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return `Basic ${btoa(bytes)}`;
}

/** Credentials in a URL go as a header: `fetch` refuses such a URL, and quotes it in its error. */
export function splitCredentials(url: string): { address: string; authorization?: string } {
  const credentials = CREDENTIALS.exec(url)?.[2];
  return {
    address: url.replace(CREDENTIALS, "$1"),
    authorization: credentials && basicAuthorization(credentials),
  };
}

async function requestHeaders(
  { headers, encoding }: HttpOptions,
  authorization?: string,
): Promise<Record<string, string>> {
  try {
    const all = new Headers(await headers());
    if (authorization && !all.has("authorization")) all.set("authorization", authorization);
    all.set("content-type", "application/json");
    all.set("accept", encoding ? `${encoding.mediaType}, ${SSE_MEDIA_TYPE}` : SSE_MEDIA_TYPE);
    return Object.fromEntries(all);
  } catch (cause) {
    throw callbackFailed("headers", cause);
  }
}

/**
 * Hands `take` each read until the body ends or `take` returns false. Either way the body is let go.
 * If `take` returns a promise, the next read waits for it.
 */
export async function readBody(
  response: Response,
  signal: AbortSignal,
  report: Diagnostics,
  take: (bytes: Uint8Array) => unknown,
  timeout?: number,
): Promise<void> {
  const reader = response.body?.getReader?.();
  let isCancelled = signal.aborted;
  function cancel(): void {
    isCancelled = true;
    // Letting go must not fail a run, even if the reader is a test's stub that has only `read`.
    Promise.resolve(reader?.cancel?.()).catch(() => {});
  }
  const timer = timeout && setTimeout(cancel, timeout);
  signal.addEventListener("abort", cancel);
  try {
    while (!isCancelled) {
      let bytes: Uint8Array | undefined;
      try {
        // React Native's fetch has no body stream.
        const read = reader
          ? await reader.read()
          : { done: false, value: new Uint8Array(await response.arrayBuffer()) };
        if (read.done) break;
        bytes = read.value;
      } catch (cause) {
        throw networkError(report, cause);
      }
      if (!bytes) break;
      const taken = take(bytes);
      if (taken instanceof Promise) await taken;
      if (taken === false || !reader) break;
    }
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    cancel();
    reader?.releaseLock?.();
  }
}

/** Reads at most `maxBytes` of a non-2xx response. The status is reported even if its body fails. */
export async function readRefusal(
  response: Response,
  signal: AbortSignal,
  report: Diagnostics,
  maxBytes: number,
): Promise<RunwireError> {
  const decoder = new TextDecoder();
  let body = "";
  let room = maxBytes;
  const take = (bytes: Uint8Array): boolean => {
    body += decoder.decode(bytes.subarray(0, room), { stream: true });
    room -= bytes.length;
    return room > 0;
  };
  await readBody(response, signal, report, take, REFUSAL_TIME).catch(() => {});
  return refusal(response, body);
}

export async function post(
  url: string,
  json: object,
  options: HttpOptions,
  report: Diagnostics,
  init: { readonly signal: AbortSignal; readonly keepalive?: boolean },
): Promise<Response> {
  const { fetch = globalThis.fetch } = options;
  const { address, authorization } = splitCredentials(url);
  const headers = await requestHeaders(options, authorization);
  if (init.signal.aborted) throw init.signal.reason;
  const body = JSON.stringify(json);
  try {
    return await fetch(address, { method: "POST", headers, body, ...init });
  } catch (cause) {
    throw networkError(report, cause);
  }
}

/** Posts the input and delivers the response. */
export async function overHttp(
  url: string,
  input: RunAgentInput,
  options: HttpOptions,
  delivery: Delivery,
): Promise<void> {
  const { signal, report, inbound, mayBeEmpty } = delivery;
  const response = await post(url, input, options, report, { signal });
  if (!response.ok) throw await readRefusal(response, signal, report, options.limits.errorBody);

  const body = createBodyReader(response.headers.get("content-type"), inbound, report, options, mayBeEmpty);
  delivery.afterRead();
  await readBody(response, signal, report, (bytes) => {
    delivery.beforeRead();
    body.push(bytes);
    return delivery.afterRead();
  });
  delivery.beforeRead();
  body.end();
}

import type { RunAgentInput } from "@runwire/protocol";
import { SSE_MEDIA_TYPE } from "@runwire/protocol/stream";
import type { Diagnostics } from "../diagnostics.js";
import { callbackFailed, messageOf, RunwireError } from "../error.js";
import type { Config } from "../options.js";
import { createBodyReader } from "./body.js";
import type { Delivery } from "./delivery.js";

/** How long the body of a refusal may take. Its status is the news, and must not wait for a slow page. */
const REFUSAL_TIME = 1000;

/** The error for a non-2xx response, with the server's own reason. */
function refusal(status: number, body: string): RunwireError {
  // The body is most often JSON, in no agreed shape. With its escapes undone, the reason reads as written.
  const reason = body
    .replace(/\\(u[\da-fA-F]{4}|["/\\])/g, (sequence) => JSON.parse(`"${sequence}"`))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, 1000);
  const message = `The run was refused with HTTP ${status}${reason ? `: ${reason}` : "."}`;
  return new RunwireError("http-status", message, { rule: "SSE-5", status, body });
}

export function networkError(report: Diagnostics, cause: unknown): RunwireError {
  // Node's fetch says only "fetch failed", and keeps the reason one level down.
  const inner = (cause as Error | undefined)?.cause;
  const reason = inner ? `${messageOf(cause)}: ${messageOf(inner)}` : messageOf(cause);
  return report.error("network", "SSE-9", `The connection failed: ${reason}.`, { cause });
}

async function requestHeaders({ headers, encoding }: Config): Promise<Record<string, string>> {
  try {
    const all = new Headers(await headers());
    all.set("content-type", "application/json");
    all.set("accept", encoding ? `${encoding.mediaType}, ${SSE_MEDIA_TYPE}` : SSE_MEDIA_TYPE);
    return Object.fromEntries(all);
  } catch (cause) {
    throw callbackFailed("headers", cause);
  }
}

/** Hands `take` each read until the body ends or `take` returns false. Either way the body is let go. */
export async function readBody(
  response: Response,
  signal: AbortSignal,
  report: Diagnostics,
  take: (bytes: Uint8Array) => unknown,
  timeout?: number,
): Promise<void> {
  const reader = response.body?.getReader?.();
  const cancel = (): unknown => reader?.cancel().catch(() => {});
  const timer = timeout && setTimeout(cancel, timeout);
  signal.addEventListener("abort", cancel);
  try {
    for (let more = !signal.aborted; more; ) {
      let bytes: Uint8Array | undefined;
      try {
        // React Native's fetch has no body stream.
        bytes = reader ? (await reader.read()).value : new Uint8Array(await response.arrayBuffer());
      } catch (cause) {
        throw networkError(report, cause);
      }
      more = !!bytes && take(bytes) !== false && !!reader;
    }
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
    cancel();
    reader?.releaseLock();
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
  return refusal(response.status, body);
}

/** Posts the input and delivers the response. */
export async function overHttp(
  url: string,
  input: RunAgentInput,
  config: Config,
  delivery: Delivery,
): Promise<void> {
  const { signal, report } = delivery;
  const { fetch = globalThis.fetch, limits } = config;
  const init = { method: "POST", headers: await requestHeaders(config), body: JSON.stringify(input), signal };
  delivery.beforeRead();
  let response: Response;
  try {
    response = await fetch(url, init);
  } catch (cause) {
    throw networkError(report, cause);
  }

  if (!response.ok) throw await readRefusal(response, signal, report, limits.errorBody);

  const body = createBodyReader(response.headers.get("content-type"), delivery.inbound, report, config);
  delivery.afterRead();
  await readBody(response, signal, report, (bytes) => {
    delivery.beforeRead();
    body.push(bytes);
    delivery.afterRead();
  });
  delivery.beforeRead();
  body.end();
}

// An HTTP response as Observables: first of its headers and bytes, and then of its events.
import { RunwireError } from "@runwire/client";
import { createBodyReader, readBody, readRefusal } from "@runwire/client/internal";
import { protobuf } from "@runwire/client/protobuf";
import { type Emit, type FrameReader, PROTOBUF_MEDIA_TYPE, SSE_MEDIA_TYPE } from "@runwire/core";
import { Observable } from "rxjs";
import type { DebugLoggerInput } from "./debug.js";
import { Reporter } from "./errors.js";
import { lift, type Stage } from "./lift.js";
import type { BaseEvent } from "./types/index.js";

export type HttpEvent =
  { type: "headers"; status: number; headers: Headers } | { type: "data"; data?: Uint8Array };

const SPACE = 32;
const COLON = 58;

function payloadOf(body: string, contentType: string | null): unknown {
  try {
    return contentType?.includes("json") ? JSON.parse(body) : body;
  } catch {
    return body;
  }
}

async function receive(response: Response, signal: AbortSignal, emit: Emit<HttpEvent>): Promise<void> {
  const { status, headers } = response;
  const report = new Reporter();
  if (!response.ok) {
    const {
      code,
      rule,
      body: streamed,
    } = await readRefusal(response, signal, report, report.limits.errorBody);
    // @ag-ui/client reads a refusal with `text`, so a test's stub of one often has nothing else.
    const isStub = !response.body && !response.arrayBuffer;
    const body = (isStub ? await response.text?.() : streamed) ?? "";
    const payload = payloadOf(body, headers.get("content-type"));
    // Programs take this message apart.
    const message = `HTTP ${status}: ${typeof payload === "string" ? payload : JSON.stringify(payload)}`;
    throw Object.assign(new Error(message), { code, rule, status, payload });
  }
  emit({ type: "headers", status, headers });
  try {
    await readBody(response, signal, report, (data) => emit({ type: "data", data }));
  } catch (error) {
    // The platform's own error, whose name tells an abort from a lost connection.
    throw error instanceof RunwireError ? error.cause : error;
  }
}

/** The headers of a response, then each read of its body. Unsubscribing closes the connection. */
export function runHttpRequest(fetchResponse: () => Promise<Response>): Observable<HttpEvent> {
  return new Observable((observer) => {
    const reading = new AbortController();
    Promise.resolve(fetchResponse())
      .then((response) => receive(response, reading.signal, (event) => observer.next(event)))
      .then(
        () => observer.complete(),
        (error) => observer.error(error),
      );
    return () => reading.abort();
  });
}

/** Decodes a body as `forcedType`, or else as its headers say. It judges no event (PROC-8). */
function decode(emit: Emit<BaseEvent>, forcedType?: string): Stage<HttpEvent> {
  const report = new Reporter();
  let contentType: string | null = null;
  let reader: FrameReader | undefined;
  // The terminal event of the latest run, if it has had one.
  let ending: string | undefined;
  // The first that is not white space. A colon starts a comment.
  let firstByte: number | undefined;

  function push(value: unknown): void {
    const { type, message } = (value ?? {}) as Partial<BaseEvent>;
    if (type === "RUN_STARTED") ending = undefined;
    else if (type === "RUN_FINISHED" || type === "RUN_ERROR") ending = type;
    if (type === "RUN_ERROR" && typeof message === "string") report.noteAgentError(message);
    emit(value as BaseEvent);
  }

  function open(): FrameReader {
    const inbound = { push, end: (): void => {}, isEnded: (): boolean => ending !== undefined };
    reader ??= createBodyReader(forcedType ?? contentType, inbound, report, {
      limits: report.limits,
      encoding: protobuf,
    });
    return reader;
  }

  return {
    push(event: HttpEvent): void {
      if (event.type === "headers") contentType = event.headers.get("content-type") ?? "";
      else if (event.data) {
        firstByte ??= event.data.find((byte) => byte > SPACE);
        open().push(event.data);
      }
    },
    end(): void {
      // A connection to a thread with no history gets nothing, or only comments. A run's verifier refuses that.
      const isBlank = firstByte === undefined || firstByte === COLON;
      try {
        open().end();
      } catch (error) {
        if (!isBlank || (error as RunwireError).code !== "no-events") throw error;
      }
    },
    fail(error: unknown): void {
      const isReadingSse = !forcedType && contentType !== null && contentType !== PROTOBUF_MEDIA_TYPE;
      if (!isReadingSse || (error as Error | undefined)?.name !== "AbortError") throw error;
      // An abort is told as the end of the run (SSE-9). A second RUN_ERROR would be out of phase.
      const message = (error as Error).message || "The run was aborted.";
      if (ending !== "RUN_ERROR") emit({ type: "RUN_ERROR", message, code: "abort", rawEvent: error });
    },
  };
}

/** The events of a response in either encoding. An abort while reading SSE ends it with a `RUN_ERROR`. */
export function transformHttpEventStream(
  source$: Observable<HttpEvent>,
  _debug?: DebugLoggerInput,
): Observable<BaseEvent> {
  return source$.pipe(lift((emit) => decode(emit)));
}

export function parseSSEStream(
  source$: Observable<HttpEvent>,
  _debug?: DebugLoggerInput,
): Observable<BaseEvent> {
  return source$.pipe(lift((emit) => decode(emit, SSE_MEDIA_TYPE)));
}

export function parseProtoStream(source$: Observable<HttpEvent>): Observable<BaseEvent> {
  return source$.pipe(lift((emit) => decode(emit, PROTOBUF_MEDIA_TYPE)));
}

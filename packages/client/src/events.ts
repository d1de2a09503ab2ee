// One run as checked events, for code that keeps its own state. These are the stages of `Thread`, without its fold.

import { type ExpandedEvent, PROTOCOL_VERSION, randomId } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import { type Diagnostic, Diagnostics } from "./diagnostics.js";
import { aborted, requireOption } from "./error.js";
import { ENVELOPE_DEPTH, type Limits, resolveLimits } from "./limits.js";
import { own } from "./own.js";
import { createInbound } from "./pipeline/inbound.js";
import { prepareInput } from "./pipeline/outbound.js";
import { Connection } from "./transport/connection.js";
import type { Delivery } from "./transport/delivery.js";
import { type HeaderList, overHttp } from "./transport/http.js";

export { RunwireError } from "./error.js";

/** What `streamEvents` sends, and how it reads the answer. */
export interface StreamEventsOptions {
  /** Where the run is posted. */
  url: string | URL;
  /** What is sent. The ids are random by default, and the lists empty. */
  input: Partial<RunAgentInput>;
  headers?: HeaderList | (() => HeaderList | Promise<HeaderList>);
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  signal?: AbortSignal;
  /** Carry on, with a warning, after five mistakes that released producers make. */
  lenient?: boolean;
  limits?: Partial<Limits>;
  /** Without it, warnings go to the console, once per code. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

/**
 * Makes one run, and yields its events: validated, in a legal order, and with chunks expanded. The request is
 * sent when the loop starts, and leaving the loop closes the connection. If the run fails, the events before the
 * failure come first, and then a `RunwireError` is thrown. The agent's own `RUN_ERROR` is an event like any other.
 */
export async function* streamEvents(
  options: StreamEventsOptions,
): AsyncGenerator<ExpandedEvent, void, undefined> {
  const { url, headers, fetch, signal, lenient } = options;
  requireOption(url && options.input, "streamEvents needs a url and an input.");
  const limits = resolveLimits(options.limits);
  const report = new Diagnostics(options.onDiagnostic, limits.diagnostics);
  const stages = { shims: [], middleware: [], limits, lenient };
  const defaults = { threadId: randomId(), runId: randomId(), protocolVersion: PROTOCOL_VERSION };
  const given = own(options.input, limits.depth + ENVELOPE_DEPTH);
  const input = prepareInput({ ...defaults, messages: [], tools: [], context: [], ...given }, report, stages);
  const http = {
    fetch,
    limits,
    headers: typeof headers === "function" ? headers : (): HeaderList => headers,
  };

  const events: ExpandedEvent[] = [];
  let wakeLoop = (): void => {};
  let wakeReader = (): void => {};
  const connection = new Connection();
  function take(event: ExpandedEvent): void {
    if (event.type === "RUN_ERROR") report.noteAgentError(event.message);
    events.push(event);
  }
  const delivery: Delivery = {
    inbound: createInbound(take, report, stages),
    report,
    signal: connection.signal,
    mayBeEmpty: false,
    beforeRead: () => connection.check(),
    // The next read waits until the loop has taken this one's events, and that wait is not the agent's silence.
    afterRead(): Promise<void> | undefined {
      connection.silentTicks = events.length > 0 ? -Infinity : 0;
      if (events.length === 0) return undefined;
      wakeLoop();
      return new Promise((resolve) => (wakeReader = resolve));
    },
  };

  const stop = new AbortController();
  let isStopped = false;
  function leave(): void {
    isStopped = true;
    stop.abort(aborted(signal?.reason));
    wakeReader();
  }
  if (signal?.aborted) throw aborted(signal.reason);
  signal?.addEventListener("abort", leave);
  const carry = (): Promise<void> => overHttp(url.toString(), input, http, delivery);
  const ended = connection.watch(carry, stop.signal, report, limits.idleTimeout);
  let hasEnded = false;
  function noteEnd(): void {
    hasEnded = true;
    wakeLoop();
  }
  ended.then(noteEnd, noteEnd);

  try {
    while (!hasEnded || events.length > 0) {
      if (events.length === 0) await new Promise<void>((resolve) => (wakeLoop = resolve));
      for (const event of events.splice(0)) {
        if (isStopped) throw stop.signal.reason;
        yield event;
      }
      connection.silentTicks = 0;
      wakeReader();
    }
    await ended;
  } finally {
    signal?.removeEventListener("abort", leave);
    leave();
    report.close();
  }
}

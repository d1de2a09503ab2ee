// One client's event stream: its encoding, its protocol version and its body.

import type { ExpandedEvent, Report } from "@runwire/core";
import type { Event } from "@runwire/protocol";
import { negotiate } from "./encoding.js";
import { isTerminal } from "./ending.js";
import type { Exchange } from "./execute.js";
import type { Settings } from "./options.js";
import { createOutlet } from "./outlet.js";
import { peerOf } from "./peer.js";
import type { Sink } from "./writer/pipeline.js";

/** A terminal event closes the stream. As a sink it takes one event at a time. */
export interface EventStream extends Sink<Uint8Array> {
  readonly response: Response;
  /** Aborts when the client leaves. Aborting it cuts the connection. */
  readonly abort: AbortController;
  /** Sends events together. A replay may be as large as the thread, and does not count as falling behind. */
  send(events: readonly ExpandedEvent[], options?: { isReplay: boolean }): void;
  ready(): Promise<void>;
  close(): void;
}

export function openStream(exchange: Exchange, settings: Settings): EventStream {
  const { request, diagnose } = exchange;
  const abort = new AbortController();
  const report: Report = {
    fatal: (code, rule, message, path) => diagnose({ level: "warning", code, rule, message, path }),
    warning: (code, rule, message, path) => diagnose({ level: "warning", code, rule, message, path }),
    notice: (code, rule, message, path) => diagnose({ level: "notice", code, rule, message, path }),
  };
  const peer = peerOf(exchange, settings);
  const encoding = negotiate(peer.accept(request.headers.get("accept") ?? "", report));
  const outlet = createOutlet(abort, encoding.heartbeat, settings, ({ message }) =>
    diagnose({ level: "warning", code: "limit", message }),
  );

  const leave = (): void => abort.abort(request.signal.reason);
  if (request.signal.aborted) leave();
  request.signal.addEventListener("abort", leave);

  function close(): void {
    request.signal.removeEventListener("abort", leave);
    outlet.close();
  }

  const translated: Event[] = [];
  const translate = peer.isNeeded ? peer.translate((event) => translated.push(event), report) : undefined;

  function send(events: readonly ExpandedEvent[], { isReplay } = { isReplay: false }): void {
    if (abort.signal.aborted) return;
    if (translate) for (const event of events) translate(event);
    const sent = translate ? translated.splice(0) : events;
    // A replay's frames stay apart, so that those which other replays have too can be shared.
    for (const bytes of isReplay ? sent.map(encoding.frame) : [encoding.frames(sent)]) {
      if (isReplay) outlet.allow(bytes.length);
      if (bytes.length > 0) outlet.write(bytes);
    }
    if (isTerminal(events.at(-1))) close();
  }

  const headers = {
    "content-type": encoding.mediaType,
    // `no-transform` stops compressing middleware from holding events back, and the next line stops nginx.
    "cache-control": "no-cache, no-transform",
    "x-accel-buffering": "no",
    vary: "Accept",
  };

  return {
    response: new Response(outlet.body, { headers }),
    abort,
    send,
    close,
    ready: outlet.ready,
    frame: encoding.frame,
    write(frame: Uint8Array, event: ExpandedEvent): void {
      if (translate) return send([event]);
      outlet.write(frame);
      if (isTerminal(event)) close();
    },
  };
}

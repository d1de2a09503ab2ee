// The two encodings of a response, and the choice between them.

import { acceptsProtobuf, binaryFrame, PROTOBUF_MEDIA_TYPE, SSE_MEDIA_TYPE, sseFrame } from "@runwire/core";
import type { Event } from "@runwire/protocol";
import { encodeEvent } from "@runwire/protocol/protobuf";

export interface Encoding {
  readonly mediaType: string;
  frame(event: Event): Uint8Array;
  /** Several frames, for one write. */
  frames(events: readonly Event[]): Uint8Array;
  /** Bytes that keep an idle connection open, and that every client passes over without a warning. */
  heartbeat(): Uint8Array;
}

let encoder: TextEncoder | undefined;

/** The encoder is made on first use, so that importing this module touches no global. */
function utf8(text: string): Uint8Array {
  encoder ??= new TextEncoder();
  return encoder.encode(text);
}

const sse: Encoding = {
  mediaType: SSE_MEDIA_TYPE,
  frame: (event) => utf8(sseFrame(event)),
  frames: (events) => utf8(events.map(sseFrame).join("")),
  heartbeat: () => utf8(": heartbeat\n\n"),
};

const protobuf: Encoding = {
  mediaType: PROTOBUF_MEDIA_TYPE,
  frame: (event) => binaryFrame(encodeEvent(event)),
  frames(events: readonly Event[]): Uint8Array {
    const frames = events.map(protobuf.frame);
    const joined = new Uint8Array(frames.reduce((size, frame) => size + frame.length, 0));
    let offset = 0;
    for (const frame of frames) {
      joined.set(frame, offset);
      offset += frame.length;
    }
    return joined;
  },
  // Binary has no comments. An empty frame is fatal (PB-8) and an unknown one warns (PB-6), but a CUSTOM
  // event with an unfamiliar name is ignored anywhere in a run (PASS-1).
  heartbeat: () => protobuf.frame({ type: "CUSTOM", name: "runwire.heartbeat", value: null }),
};

/**
 * Protobuf goes only to a client that names it. PB-2 would count a wildcard too, but `fetch` and curl send one
 * unasked and cannot read the reply.
 */
export function negotiate(accept: string | null): Encoding {
  const withoutWildcards = accept?.replaceAll("/*", "/-");
  return acceptsProtobuf(withoutWildcards) ? protobuf : sse;
}

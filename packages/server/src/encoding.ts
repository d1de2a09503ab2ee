import type { Event } from "@runwire/protocol";
import { encodeEvent } from "@runwire/protocol/protobuf";
import {
  acceptsProtobuf,
  binaryFrame,
  PROTOBUF_MEDIA_TYPE,
  SSE_MEDIA_TYPE,
  sseFrame,
} from "@runwire/protocol/stream";

export interface Encoding {
  readonly mediaType: string;
  frame(event: Event): Uint8Array;
  /** Bytes that keep an idle connection open, and that every client passes over without a warning. */
  heartbeat(): Uint8Array;
}

const utf8 = /* @__PURE__ */ new TextEncoder();

const sse: Encoding = {
  mediaType: SSE_MEDIA_TYPE,
  frame: (event) => utf8.encode(sseFrame(event)),
  heartbeat: () => utf8.encode(": heartbeat\n\n"),
};

const protobuf: Encoding = {
  mediaType: PROTOBUF_MEDIA_TYPE,
  frame: (event) => binaryFrame(encodeEvent(event)),
  // Binary has no comments. An empty frame is fatal (PB-8) and an unknown one warns (PB-6), but a CUSTOM
  // event with an unfamiliar name is ignored anywhere in a run (PASS-1).
  heartbeat: () => protobuf.frame({ type: "CUSTOM", name: "runwire.heartbeat", value: null }),
};

export function negotiate(accept: string | null): Encoding {
  return acceptsProtobuf(accept) ? protobuf : sse;
}

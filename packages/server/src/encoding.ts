import type { Event } from "@runwire/protocol";
import { encodeEvent } from "@runwire/protocol/protobuf";
import { PROTOBUF_MEDIA_TYPE, SSE_MEDIA_TYPE } from "@runwire/protocol/stream";

export interface Encoding {
  readonly mediaType: string;
  frame(event: Event): Uint8Array;
  /** Bytes that keep an idle connection open, and that every client passes over without a warning. */
  heartbeat(): Uint8Array;
}

const utf8 = /* @__PURE__ */ new TextEncoder();

const sse: Encoding = {
  mediaType: SSE_MEDIA_TYPE,
  frame: (event) => utf8.encode(`data: ${JSON.stringify(event)}\n\n`),
  heartbeat: () => utf8.encode(": heartbeat\n\n"),
};

const protobuf: Encoding = {
  mediaType: PROTOBUF_MEDIA_TYPE,
  frame(event: Event): Uint8Array {
    const body = encodeEvent(event);
    const frame = new Uint8Array(4 + body.length);
    new DataView(frame.buffer).setUint32(0, body.length);
    frame.set(body, 4);
    return frame;
  },
  // Binary has no comments. An empty frame is fatal (PB-8) and an unknown one warns (PB-6), but a CUSTOM
  // event with an unfamiliar name is ignored anywhere in a run (PASS-1).
  heartbeat: () => protobuf.frame({ type: "CUSTOM", name: "runwire.heartbeat", value: null }),
};

/** PB-2: binary if the most specific range that covers it has a weight above 0. SSE's weight plays no part. */
export function negotiate(accept: string | null): Encoding {
  const ranges = (accept ?? "")
    .toLowerCase()
    .replace(/"[^"]*"/g, "")
    .split(",")
    .map((range) => range.split(";").map((part) => part.trim()));

  for (const mediaType of [PROTOBUF_MEDIA_TYPE, "application/*", "*/*"]) {
    const range = ranges.find(([name]) => name === mediaType);
    if (!range) continue;
    const weight = range.find((parameter) => parameter.startsWith("q="))?.slice(2) ?? 1;
    return Number(weight) > 0 ? protobuf : sse;
  }
  return sse;
}

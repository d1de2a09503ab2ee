import type { Event } from "../gen/types.js";
import { PROTOBUF_MEDIA_TYPE } from "./constants.js";

/** SSE-2. JSON text has no raw line end, so one `data:` line holds it. */
export function sseFrame(event: Event): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

/** PB-4: an encoded event after its length. */
export function binaryFrame(body: Uint8Array): Uint8Array<ArrayBuffer> {
  const frame = new Uint8Array(4 + body.length);
  new DataView(frame.buffer).setUint32(0, body.length);
  frame.set(body, 4);
  return frame;
}

/** PB-2: true if the most specific range that covers binary has a weight above 0. SSE's weight plays no part. */
export function acceptsProtobuf(accept: string | null | undefined): boolean {
  const ranges = (accept ?? "")
    .toLowerCase()
    .replace(/"[^"]*"/g, "")
    .split(",")
    .map((range) => range.split(";").map((part) => part.trim()));

  for (const mediaType of [PROTOBUF_MEDIA_TYPE, "application/*", "*/*"]) {
    const range = ranges.find(([name]) => name === mediaType);
    if (range) return Number(range.find((parameter) => parameter.startsWith("q="))?.slice(2) ?? 1) > 0;
  }
  return false;
}

// The media types, and the default limits on what a peer may send.

export { MAX_DEPTH, MAX_ENTRIES } from "@runwire/protocol/internal";

export const SSE_MEDIA_TYPE = "text/event-stream";

export const PROTOBUF_MEDIA_TYPE = "application/vnd.ag-ui.event+proto";

/** The most characters in an SSE frame (SSE-8), or bytes in a binary one (PB-8). */
export const MAX_FRAME_SIZE: number = 10 * 2 ** 20;

/** In the units of `seal`. Room for several inline images, and quick to serialise. */
export const MAX_STATE_SIZE: number = 64 * 2 ** 20;

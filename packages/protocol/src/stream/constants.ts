// The media types, and the default limits on what a peer may send.

export const SSE_MEDIA_TYPE = "text/event-stream";

export const PROTOBUF_MEDIA_TYPE = "application/vnd.ag-ui.event+proto";

/** Far above real data, and low enough for any recursive walk, `JSON.stringify` included. */
export const MAX_DEPTH = 512;

/** The most keys and elements in one event, outside free JSON. A reader may refuse more (PROC-15). */
export const MAX_ENTRIES = 1_000_000;

/** The most characters in an SSE frame (SSE-8), or bytes in a binary one (PB-8). */
export const MAX_FRAME_SIZE: number = 10 * 2 ** 20;

/** In the units of `seal`. Room for several inline images, and quick to serialise. */
export const MAX_STATE_SIZE: number = 64 * 2 ** 20;

// The class of @ag-ui/encoder, for servers that write their own responses.

import { acceptsProtobuf, binaryFrame, PROTOBUF_MEDIA_TYPE, SSE_MEDIA_TYPE, sseFrame } from "@runwire/core";
import { encodeEvent } from "@runwire/protocol/protobuf";
import { omitOptionalNulls } from "./helpers/nulls.js";
import type { BaseEvent, Event } from "./types/index.js";

/** Frames events for one response. It does not check their order: @runwire/server's writer does. */
export class EventEncoder {
  private readonly isBinary: boolean;

  /** `accept` is the request's header of that name. */
  constructor({ accept }: { accept?: string } = {}) {
    this.isBinary = acceptsProtobuf(accept);
  }

  getContentType(): string {
    return this.isBinary ? PROTOBUF_MEDIA_TYPE : SSE_MEDIA_TYPE;
  }

  /** Always SSE, whatever was negotiated. */
  encode(event: BaseEvent): string {
    return this.encodeSSE(event);
  }

  encodeSSE(event: BaseEvent): string {
    return sseFrame(omitOptionalNulls(event, "Event") as Event);
  }

  encodeProtobuf(event: BaseEvent): Uint8Array {
    return binaryFrame(encodeEvent(event as Event));
  }

  /** A frame in the negotiated encoding. */
  encodeBinary(event: BaseEvent): Uint8Array {
    return this.isBinary ? this.encodeProtobuf(event) : new TextEncoder().encode(this.encodeSSE(event));
  }
}

// The entry for the binary encoding. It is apart so that a client that reads only SSE does not ship it.
export { decodeEvent } from "./codec/decode.js";
export { encodeEvent } from "./codec/encode.js";
export { CodecError, type CodecErrorCode, type CodecOptions } from "./codec/walk.js";

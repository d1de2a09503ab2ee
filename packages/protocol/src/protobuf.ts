export { decodeEvent } from "./codec/decode.js";
export { encodeEvent } from "./codec/encode.js";
export { CodecError, type CodecErrorCode, type CodecOptions } from "./codec/walk.js";

/**
 * The rules of a stream, as synchronous stages that the client, the server's writer and the checker share.
 * This package serves the other Runwire packages and is outside the compatibility promise.
 */

export type { Fields, Shape } from "@runwire/protocol/internal";
export {
  eventShape,
  FAMILIES,
  type Family,
  familyOf,
  inputShape,
  type LifecycleRole,
  PROTOCOL_VERSION,
  RUN_OUTCOMES,
  roleOf,
} from "@runwire/protocol/internal";
export { createBinaryReader } from "./binary.js";
export { type Changes, changesBetween, memberOf, WHOLE_STATE, withChanges } from "./changes.js";
export {
  MAX_DEPTH,
  MAX_ENTRIES,
  MAX_FRAME_SIZE,
  MAX_STATE_SIZE,
  PROTOBUF_MEDIA_TYPE,
  SSE_MEDIA_TYPE,
} from "./constants.js";
export { type EnforceOptions, enforceEvent, enforceInput } from "./enforce.js";
export { createExpander, type ExpandedEvent } from "./expand.js";
export { isExpired } from "./expiry.js";
export { acceptsProtobuf, binaryFrame, sseFrame } from "./framing.js";
export { freeze, isEqual, isNode, isObject, type JsonObject, parseJson, setOwn } from "./json.js";
export { PatchTarget } from "./patch.js";
export {
  type Code,
  collectProblems,
  type Emit,
  type FatalCode,
  overLimit,
  type Problem,
  quote,
  type Report,
} from "./problem.js";
export { randomId } from "./random-id.js";
export {
  APPROVAL_KEY,
  CUT_KEY,
  REVISION_HEADER,
  REVISION_KEY,
  type Standing,
  WHOLE_KEY,
} from "./revision.js";
export { internType, isCleanEvent } from "./screen.js";
export { createSseReader, type FrameReader } from "./sse.js";
export { createVerifier } from "./verify.js";
export { checkVersion, compareVersions } from "./version.js";

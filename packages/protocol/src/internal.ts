/**
 * The tables that the proto generates for the other Runwire packages, and the helpers that read them.
 * This entry is outside the compatibility promise.
 */
export { CARRIED_FIELDS, CHUNK_FIELDS } from "./gen/carried.js";
export { FAMILIES, type Family, type LifecycleRole, RUN_OUTCOMES } from "./gen/lifecycle.js";
export { eventShape, inputShape } from "./gen/shapes.js";
export { PROTOCOL_VERSION, SINCE } from "./gen/version.js";
export { isNode, isObject, isPointer, type JsonObject, MAX_DEPTH, MAX_ENTRIES, setOwn } from "./json.js";
export { familyOf, roleOf } from "./lifecycle.js";
export type { Fields, List, Scalar, Shape, Union } from "./shape.js";

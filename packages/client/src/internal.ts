/**
 * The parts of the client that @runwire/compat is built from. This entry is outside the compatibility
 * promise: any release may change it.
 */

export { Diagnostics } from "./diagnostics.js";
export { requireAnswers } from "./life/interrupts.js";
export { type Limits, resolveLimits } from "./limits.js";
export { clone } from "./own.js";
export { createStages } from "./pipeline/inbound.js";
export { enforceAndDowngrade, outgoingMessages } from "./pipeline/outbound.js";
export { createBodyReader } from "./transport/body.js";
export { readBody, readRefusal, splitCredentials, withoutCredentials } from "./transport/http.js";
export { routeOf, STOP_TIME } from "./turn/durable.js";
export { type JsonBuilder, JsonPieces } from "./view/json-pieces.js";
export { PartialJson } from "./view/partial-json.js";

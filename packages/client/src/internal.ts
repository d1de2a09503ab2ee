/**
 * The parts of the client that @runwire/compat is built from. This entry is outside the compatibility
 * promise: any release may change it.
 */

export { authoritativeActivityTypes, callAt, Store } from "@runwire/protocol/fold";
export { Diagnostics } from "./diagnostics.js";
export { createStages } from "./inbound.js";
export { isExpired, requireAnswers } from "./interrupts.js";
export { type Limits, resolveLimits } from "./limits.js";
export { outgoingMessages, prepareInput } from "./outbound.js";
export { clone } from "./own.js";
export { readPartial } from "./partial-arguments.js";
export { createBodyReader } from "./transport/body.js";
export { readBody, readRefusal } from "./transport/http.js";

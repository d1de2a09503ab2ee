/**
 * The parts of the client that @runwire/compat is built from. This entry is outside the compatibility
 * promise: any release may change it.
 */
export { Diagnostics } from "./diagnostics.js";
export { createStages } from "./inbound.js";
export { isExpired, requireAnswers } from "./interrupts.js";
export { type Limits, resolveLimits } from "./limits.js";
export { outgoingMessages, prepareInput } from "./outbound.js";
export { clone } from "./own.js";
export { readPartial } from "./partial-arguments.js";
export { callAt } from "./store/history.js";
export { authoritativeActivityTypes } from "./store/merge.js";
export { Store } from "./store/store.js";
export { createBodyReader } from "./transport/body.js";
export { readBody, readRefusal } from "./transport/http.js";

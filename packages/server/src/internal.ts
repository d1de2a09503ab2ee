/**
 * The parts of the server that @runwire/adapters is built from. This entry is outside the compatibility
 * promise: any release may change it.
 */

export { lapsedResult } from "./approvals/results.js";
export { createDiagnose } from "./diagnose.js";

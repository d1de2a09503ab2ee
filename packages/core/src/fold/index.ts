/**
 * Folds verified events into messages and state, for the client, compat and a durable server alike.
 * This entry serves the Runwire packages and is outside the compatibility promise.
 */

export { Fold, type RunOutcome } from "./fold.js";
export { type CallSlot, callAt, type Entry, type History } from "./history.js";
export { mendForProvider } from "./mend.js";
export { authoritativeActivityTypes, sparedBy } from "./merge.js";
export { isAnswer, keyOf, latestPairs, type Pair, PLACEHOLDER, pairsOf } from "./pairs.js";
export { NONE, type Step, type Subagent } from "./progress.js";
export { append, callsOf, isBarrier, regroupResults } from "./regroup.js";
export { share } from "./share.js";

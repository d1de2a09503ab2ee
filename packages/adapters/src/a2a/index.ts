// The entry for A2A: its agents as ours, and ours as its.

export type { ThreadStorage } from "../storage.js";
export { fromA2A } from "./from/agent.js";
export { type ToA2AOptions, toA2A } from "./to/executor.js";

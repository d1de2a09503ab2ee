export { upgradeInput } from "./binary.js";
export { createBoundary } from "./boundary.js";
export { type Downgrade, downgradeFor, shimsFor } from "./peers.js";
export type { ServerShim, Shim } from "./row.js";
export { serverShims, shims } from "./table.js";

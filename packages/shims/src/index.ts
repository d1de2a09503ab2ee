// Translations for older peers: the boundary, which every peer gets, and the rows that a version selects.
export { upgradeInput } from "./binary.js";
export { createBoundary } from "./boundary.js";
export { type Downgrade, downgradeFor, shimsFor } from "./peers.js";
export type { ServerShim, Shim } from "./row.js";
export { serverShims, shims } from "./table.js";

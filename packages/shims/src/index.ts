export { upgradeInput } from "./binary.js";
export { createBoundary } from "./boundary.js";
export { type Shim, shims, shimsFor } from "./table.js";

// The types of the AG-UI packages that compat stands in for, under their names.
export type * from "./agent.js";
export type * from "./data.js";
export type * from "./events.js";

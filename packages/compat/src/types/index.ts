export type * from "./agent.js";
export type * from "./data.js";
export type * from "./events.js";

export * from "./gen/schemas.js";
export * from "./gen/types.js";

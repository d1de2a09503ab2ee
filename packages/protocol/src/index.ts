// The main entry: the types of the protocol and their validators, all generated from the proto.
export * from "./gen/schemas.js";
export * from "./gen/types.js";

// Generated from proto/ by `npm run generate`. Do not edit.

export * from "../pb/gen/ag_ui/options_pb.js";
export * from "../pb/gen/ag_ui/parts_pb.js";
export * from "../pb/gen/ag_ui/messages_pb.js";
export * from "../pb/gen/ag_ui/run_pb.js";
export * from "../pb/gen/ag_ui/capabilities_pb.js";
export * from "../pb/gen/ag_ui/patch_pb.js";
export * from "../pb/gen/ag_ui/events_pb.js";

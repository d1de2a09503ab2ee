// Every export of @ag-ui/client 1.0.5, which passes on those of @ag-ui/core, and the encoder's too.

export {
  PROTOBUF_MEDIA_TYPE as AGUI_MEDIA_TYPE,
  PROTOCOL_VERSION,
  randomId as randomUUID,
} from "@runwire/core";
export { EventType } from "@runwire/protocol";
export {
  AbstractAgent,
  type AgentSubscriber,
  type AgentSubscriberParams,
  FunctionMiddleware,
  Middleware,
  type MiddlewareFunction,
} from "./agent.js";
export type { ApplyEventsOptions } from "./apply/apply-events.js";
export * from "./debug.js";
export { defaultApplyEvents } from "./default-apply.js";
export { EventEncoder } from "./encoder.js";
export { AGUIConnectNotImplementedError, AGUIEnforcementLimitError, AGUIError } from "./errors.js";
export { compactEvents } from "./helpers/compact.js";
export { copy as structuredClone_ } from "./helpers/copy.js";
export * from "./helpers/interrupts.js";
export * from "./helpers/messages.js";
export { omitOptionalNulls } from "./helpers/nulls.js";
export * from "./helpers/usage.js";
export { parseProtoStream, parseSSEStream, runHttpRequest, transformHttpEventStream } from "./http.js";
export { HttpAgent } from "./http-agent.js";
export { convertToLegacyEvents } from "./legacy/convert.js";
export {
  BackwardCompatibility_0_0_39,
  BackwardCompatibility_0_0_45,
  BackwardCompatibility_0_0_57,
  CompatibilityBoundary,
} from "./middleware/eras.js";
export { FilterToolCallsMiddleware } from "./middleware/filter.js";
export {
  DEFAULT_MAX_ENFORCED_ENTRIES,
  type EnforcementOptions,
  enforceEvents,
  enforceOutgoingInput,
  isRecognizedEvent,
  transformChunks,
  verifyEvents,
} from "./operators.js";
export type { AgentStateMutation } from "./subscriber.js";
export type * from "./types/index.js";

// The public API. Whatever is exported here is promised to keep working.

export type { ExpandedEvent as AppliedEvent } from "@runwire/core";
export type { RunOutcome, Step, Subagent } from "@runwire/core/fold";
export type {
  ContentPart,
  Interrupt,
  Message,
  ResumeEntry,
  RunAgentInput,
  ToolCall,
} from "@runwire/protocol";
export type { Diagnostic } from "./diagnostics.js";
export { type ErrorCode, RunwireError } from "./error.js";
export type { SavedThread } from "./life/save.js";
export type { Snapshot, Status } from "./life/snapshot.js";
export type { Limits } from "./limits.js";
export type { ConnectOptions, RunOptions, ThreadOptions } from "./options.js";
export type { Middleware } from "./pipeline/middleware.js";
export { Thread, threadOf } from "./thread.js";
export type { Transport } from "./transport/custom.js";
export type { RunResult } from "./turn/run.js";
export { defineTool, type FrontendTool, type ToolContext } from "./turn/tools.js";
export type { Stop, TurnResult } from "./turn/turn.js";
export { customEvents } from "./view/custom-events.js";
export { partialArguments } from "./view/partial-arguments.js";
export { textOf } from "./view/text.js";
export {
  type ToolCallStatus,
  type ToolCallView,
  type ToolCallViews,
  toolCallViews,
} from "./view/tool-calls.js";

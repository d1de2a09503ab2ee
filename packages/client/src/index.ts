export type {
  ContentPart,
  Interrupt,
  Message,
  ResumeEntry,
  RunAgentInput,
  ToolCall,
} from "@runwire/protocol";
export type { Outcome, Step, Subagent } from "@runwire/protocol/fold";
export type { ExpandedEvent as AppliedEvent } from "@runwire/protocol/stream";
export type { Diagnostic } from "./diagnostics.js";
export { type ErrorCode, RunwireError } from "./error.js";
export type { Limits } from "./limits.js";
export type { Middleware } from "./middleware.js";
export type { ConnectOptions, RunOptions, ThreadOptions } from "./options.js";
export { partialArguments } from "./partial-arguments.js";
export type { RunResult } from "./run.js";
export type { SavedThread } from "./save.js";
export type { Snapshot, Status } from "./snapshot.js";
export { Thread } from "./thread.js";
export { defineTool, type FrontendTool, type ToolContext } from "./tools.js";
export type { Transport } from "./transport/custom.js";
export type { Stop, TurnResult } from "./turn.js";

// The events of CopilotKit's runtime from before AG-UI.
import type { Any } from "../types/loose.js";

export type LegacyEvent =
  | { type: "TextMessageStart"; messageId: string; parentMessageId?: string; role?: string }
  | { type: "TextMessageContent"; messageId: string; content: string }
  | { type: "TextMessageEnd"; messageId: string }
  | { type: "ActionExecutionStart"; actionExecutionId: string; actionName: string; parentMessageId?: string }
  | { type: "ActionExecutionArgs"; actionExecutionId: string; args: string }
  | { type: "ActionExecutionEnd"; actionExecutionId: string }
  | { type: "ActionExecutionResult"; actionExecutionId: string; actionName: string; result: string }
  | { type: "MetaEvent"; name: MetaEventName; value?: Any }
  | { type: "RunError"; message: string; code?: string }
  | StateMessage;

/** The names that the runtime acts on. A custom event of any other name is passed on all the same. */
export type MetaEventName = "LangGraphInterruptEvent" | "PredictState" | "Exit";

export interface StateMessage {
  type: "AgentStateMessage";
  threadId: string;
  runId: string;
  agentName: string;
  /** The step that started last. */
  nodeName: string;
  role: string;
  /** The whole state, as JSON text. */
  state: string;
  /** False at the end of a step or a run. */
  active: boolean;
  /** False once the agent has sent `Exit`. */
  running: boolean;
}

/** The runtime's name for the tool of a result whose call it has not seen. */
export const UNKNOWN_ACTION = "unknown";

// What an agent is configured with, run with, and resolves with.
import type { AgentDebugConfig } from "../debug.js";
import type { Message, RunAgentInput, State } from "./data.js";
import type { Any } from "./loose.js";

export interface AgentConfig {
  agentId?: string;
  description?: string;
  threadId?: string;
  initialMessages?: Message[];
  initialState?: State;
  debug?: AgentDebugConfig;
  /** Keys and elements in one event or input, open data aside. Default 1,000,000. */
  maxEnforcedEntries?: number;
}

export type HttpAgentFetchFn = (url: string, requestInit: RequestInit) => Promise<Response>;

export interface HttpAgentConfig extends AgentConfig {
  url: string;
  headers?: Record<string, string>;
  fetch?: HttpAgentFetchFn;
  /** Ours. Set it if the server is a Runwire handler with a store: `abortRun` then stops the run there too. */
  durable?: boolean;
}

export interface RunAgentParameters
  extends Partial<Pick<RunAgentInput, "runId" | "tools" | "context" | "forwardedProps" | "resume">> {}

export interface RunAgentResult {
  /** The `result` of the stream's last successful run. */
  result: Any;
  /** Copies of the messages whose ids the thread did not hold before. */
  newMessages: Message[];
}

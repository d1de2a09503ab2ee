// The last stage of a run, for programs that build a pipeline of their own.
import type { Observable } from "rxjs";
import type { AbstractAgent, AgentSubscriber } from "./agent.js";
import { type ApplyEventsOptions, applyEvents } from "./apply/apply-events.js";
import { type DebugLoggerInput, resolveDebugLogger } from "./debug.js";
import type { AgentStateMutation } from "./subscriber.js";
import type { BaseEvent, RunAgentInput } from "./types/index.js";

/**
 * Applies events to a copy of the agent's messages and the input's state, calls the subscribers, and emits
 * what each event changed.
 */
export function defaultApplyEvents(
  input: RunAgentInput,
  events$: Observable<BaseEvent>,
  agent: AbstractAgent,
  subscribers: AgentSubscriber[],
  debug?: DebugLoggerInput,
  _options?: ApplyEventsOptions,
): Observable<AgentStateMutation> {
  return applyEvents(events$, { input, agent, subscribers }, resolveDebugLogger(debug));
}

import type { ExpandedEvent } from "@runwire/protocol/stream";
import { Observable } from "rxjs";
import type { AbstractAgent } from "../agent.js";
import { type DebugLoggerInput, resolveDebugLogger } from "../debug.js";
import { AGUIError } from "../errors.js";
import { isChunk, isRecognizedEvent } from "../operators.js";
import type { AgentStateMutation, AgentSubscriber } from "../subscriber.js";
import type { BaseEvent, RunAgentInput } from "../types/index.js";
import type { Expanded } from "../types/loose.js";
import { consult, listens, perform, type Work } from "./consult.js";
import { type Run, step } from "./step.js";
import { Workspace } from "./workspace.js";

/** Accepted and unused: every change is emitted. */
export interface ApplyEventsOptions {
  coalesce?: boolean;
}

/**
 * Applies events to a copy of the agent's messages and the input's state, calls the subscribers, and emits
 * what each event changed. Events queue while a subscriber's promise is pending, and so does the stream's end.
 */
export function defaultApplyEvents(
  input: RunAgentInput,
  events$: Observable<BaseEvent>,
  agent: AbstractAgent,
  subscribers: AgentSubscriber[],
  debug?: DebugLoggerInput,
  _options?: ApplyEventsOptions,
): Observable<AgentStateMutation> {
  const logger = resolveDebugLogger(debug);
  const run: Run = { subscribers, agent, input, draft: new Workspace(agent.messages, input.state) };

  return new Observable((observer) => {
    let queue: BaseEvent[] = [];
    let ending: (() => void) | undefined;
    let isBusy = false;

    function* drain(): Work {
      try {
        while (queue.length > 0) {
          const events = queue;
          queue = [];
          for (const event of events) {
            if (observer.closed) return;
            const isStopped = listens(run, "onEvent") && (yield* consult(run, "onEvent", { event }));
            if (!isStopped && isRecognizedEvent(event)) yield* step(run, requireExpanded(event));
            logger?.event("APPLY", "Event applied:", event, { type: event.type });
            const mutation = run.draft.takeChanges();
            if (mutation) observer.next(mutation);
          }
        }
        isBusy = false;
        ending?.();
      } catch (error) {
        // The event may have been applied before a callback threw.
        const mutation = run.draft.takeChanges();
        if (mutation) observer.next(mutation);
        observer.error(error);
      }
    }

    function wake(): void {
      if (isBusy) return;
      isBusy = true;
      perform(drain());
    }

    return events$.subscribe({
      next(event: BaseEvent): void {
        queue.push(event);
        wake();
      },
      error(error: unknown): void {
        ending = () => observer.error(error);
        wake();
      },
      complete(): void {
        ending = () => observer.complete();
        wake();
      },
    });
  });
}

function requireExpanded(event: BaseEvent): ExpandedEvent {
  if (isChunk(event))
    throw new AGUIError(`${event.type} cannot be applied. Pipe through transformChunks() first.`);
  return event as Expanded;
}

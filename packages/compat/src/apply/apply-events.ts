// The loop that takes a run's events one at a time, and emits what each changed.
import type { ExpandedEvent } from "@runwire/core";
import { Observable } from "rxjs";
import type { DebugLogger } from "../debug.js";
import { AGUIError } from "../errors.js";
import { isChunk, isRecognizedEvent } from "../operators.js";
import type { AgentStateMutation } from "../subscriber.js";
import type { BaseEvent } from "../types/index.js";
import type { Expanded } from "../types/loose.js";
import { type Audience, consult, listens, perform, type Work } from "./consult.js";
import { type Run, step } from "./step.js";
import { Workspace } from "./workspace.js";

/** Accepted and unused: every change is emitted. */
export interface ApplyEventsOptions {
  coalesce?: boolean;
}

/** Events queue while a subscriber's promise is pending, and so does the stream's end. */
export function applyEvents(
  events$: Observable<BaseEvent>,
  audience: Omit<Audience, "draft">,
  logger: DebugLogger | undefined,
): Observable<AgentStateMutation> {
  const run: Run = { ...audience, draft: new Workspace(audience.agent.messages, audience.input.state) };

  return new Observable((observer) => {
    let queue: BaseEvent[] = [];
    let ending: (() => void) | undefined;
    let isBusy = false;

    function emitChanges(): void {
      const mutation = run.draft.takeChanges();
      if (mutation) observer.next(mutation);
    }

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
            emitChanges();
          }
        }
        isBusy = false;
        ending?.();
      } catch (error) {
        // The event may have been applied before a callback threw.
        emitChanges();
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
  if (isChunk(event)) {
    throw new AGUIError(`${event.type} cannot be applied. Pipe through transformChunks() first.`);
  }
  return event as Expanded;
}

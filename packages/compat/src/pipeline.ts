// The way of a run's events, from an agent's `run` to the stage that applies them.
import { createStages, outgoingMessages } from "@runwire/client/internal";
import type { Emit } from "@runwire/core";
import { type Observable, tap, throwError } from "rxjs";
import type { DebugLogger } from "./debug.js";
import { type Source, sendable, shimsOf, throughBoundary } from "./eras.js";
import { Reporter } from "./errors.js";
import { copy } from "./helpers/copy.js";
import type { Stage } from "./lift.js";
import { operator } from "./operators.js";
import { unwrapRaw, wrapRaw } from "./raw.js";
import type { BaseEvent, Message, RunAgentInput, State } from "./types/index.js";
import type { Expanded } from "./types/loose.js";

/** What a middleware is given as the rest of the chain. */
interface Next {
  readonly messages: Message[];
  readonly state: State;
  run: Source;
}

/** What the pipeline reads of an agent. */
interface Agent extends Omit<Next, "run"> {
  readonly maxProtocolVersion: string;
  readonly maxEnforcedEntries: number;
  readonly debugLogger: DebugLogger | undefined;
}

interface Middleware {
  run(input: RunAgentInput, next: Next): Observable<BaseEvent>;
}

interface Route {
  readonly source: Source;
  /** The first is outermost. */
  readonly middlewares: readonly Middleware[];
  /** Whether the stream may end now without a terminal event. */
  mayStop(isEmpty: boolean): boolean;
}

/** A copy of the history as an agent takes it. A tag that went through storage as `null` is no tag. */
export function toInputMessages(history: Message[]): Message[] {
  const messages = outgoingMessages(copy(history));
  for (const message of messages) if (message?.subagentRunId === null) delete message.subagentRunId;
  return messages;
}

/** The source's events, through the boundary, the middleware and the stages that judge (PROC-1). */
export function judgedEvents(agent: Agent, input: RunAgentInput, route: Route): Observable<BaseEvent> {
  const source = downgrading(agent, route.source);
  const bounded: Source = (given) => throughBoundary(given, source);
  const hasMiddleware = route.middlewares.length > 0;
  // Middleware may end a stream early, as a detach does. Truncation is when the source does so.
  // With no middleware, any early end is the source's, so it need not be watched.
  let mayBeTruncated = !hasMiddleware;
  const watched: Source = (given) => {
    let last: string | undefined;
    return bounded(given).pipe(
      tap({
        next(event: BaseEvent): void {
          last = event?.type;
        },
        complete(): void {
          mayBeTruncated = last !== "RUN_FINISHED" && last !== "RUN_ERROR";
        },
      }),
    );
  };
  const events$ = through(route.middlewares, agent, hasMiddleware ? watched : bounded)(input);
  const mayStop = (isEmpty: boolean): boolean => !mayBeTruncated || route.mayStop(isEmpty);
  return events$.pipe(operator("VERIFY", agent.debugLogger, (emit) => judge(emit, agent, mayStop)));
}

/** A current agent gets its input as it is, unvalidated. An older one gets what the era rows make of it. */
function downgrading(agent: Agent, source: Source): Source {
  const shims = shimsOf(agent);
  if (shims.length === 0) return source;
  return (input) => {
    let downgraded: RunAgentInput;
    try {
      downgraded = sendable(input, shims, agent.maxEnforcedEntries);
    } catch (error) {
      return throwError(() => error);
    }
    return source(downgraded);
  };
}

/** The source inside its middleware, each of which sees the agent's messages and state as they are now. */
function through(middlewares: readonly Middleware[], agent: Agent, source: Source): Source {
  return middlewares.reduceRight<Source>((run, middleware) => {
    const next: Next = {
      run,
      get messages(): Message[] {
        return agent.messages;
      },
      get state(): State {
        return agent.state;
      },
    };
    return (input) => middleware.run(input, next);
  }, source);
}

/** Enforces, expands, verifies and downgrades, with the stages that a Thread has. */
function judge(emit: Emit<BaseEvent>, agent: Agent, mayStop: Route["mayStop"]): Stage<BaseEvent> {
  const report = new Reporter(agent.maxEnforcedEntries);
  let count = 0;
  function pass(event: Expanded): void {
    if (event.type === "RUN_ERROR") report.noteAgentError(event.message);
    emit(unwrapRaw(event));
  }
  const stages = createStages(pass, report, { shims: shimsOf(agent), limits: report.limits });
  return {
    push(event: BaseEvent): void {
      report.eventIndex = count++;
      stages.push(wrapRaw(event));
    },
    end(): void {
      report.eventIndex = count;
      if (!mayStop(count === 0)) stages.end();
    },
  };
}

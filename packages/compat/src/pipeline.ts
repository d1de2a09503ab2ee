import { createStages, outgoingMessages } from "@runwire/client/internal";
import { type Emit, quote } from "@runwire/protocol/stream";
import { type Shim, shimsFor } from "@runwire/shims";
import { type Observable, tap, throwError } from "rxjs";
import type { AbstractAgent } from "./agent.js";
import { AGUIError, Reporter } from "./errors.js";
import { copy } from "./helpers/copy.js";
import type { Stage } from "./lift.js";
import { CompatibilityBoundary, sendable } from "./middleware/eras.js";
import type { Middleware } from "./middleware/middleware.js";
import { operator } from "./operators.js";
import { unwrapRaw, wrapRaw } from "./raw.js";
import type { BaseEvent, Message, RunAgentInput, State } from "./types/index.js";
import type { Expanded } from "./types/loose.js";

type Source = (input: RunAgentInput) => Observable<BaseEvent>;

interface Route {
  readonly source: Source;
  /** The first is outermost. */
  readonly middlewares: readonly Middleware[];
  /** Whether the stream may end now without a terminal event. */
  mayStop(isEmpty: boolean): boolean;
}

/** The era rows for the peer that an agent declares. */
export function shimsOf({ maxProtocolVersion }: AbstractAgent): readonly Shim[] {
  const rows = shimsFor(maxProtocolVersion);
  if (rows) return rows;
  throw new AGUIError(
    `maxProtocolVersion is ${quote(maxProtocolVersion)}, and must be a version such as "0.0.45".`,
  );
}

/** A copy of the history as an agent takes it. A tag that went through storage as `null` is no tag. */
export function toInputMessages(history: Message[]): Message[] {
  const messages = outgoingMessages(copy(history));
  for (const message of messages) if (message?.subagentRunId === null) delete message.subagentRunId;
  return messages;
}

/** The source's events, through the boundary, the middleware and the stages that judge (PROC-1). */
export function judgedEvents(
  agent: AbstractAgent,
  input: RunAgentInput,
  route: Route,
): Observable<BaseEvent> {
  const source = downgrading(agent, route.source);
  const bounded = through([new CompatibilityBoundary()], agent, source);
  // Middleware may end a stream early, as a detach does. Truncation is when the source does so.
  let isSuspect = route.middlewares.length === 0;
  const watched: Source = (given) => {
    let last: string | undefined;
    return bounded(given).pipe(
      tap({
        next(event: BaseEvent): void {
          last = event?.type;
        },
        complete(): void {
          isSuspect = last !== "RUN_FINISHED" && last !== "RUN_ERROR";
        },
      }),
    );
  };
  const events$ = through(route.middlewares, agent, isSuspect ? bounded : watched)(input);
  const mayStop = (isEmpty: boolean): boolean => !isSuspect || route.mayStop(isEmpty);
  return events$.pipe(operator("VERIFY", agent.debugLogger, (emit) => judge(emit, agent, mayStop)));
}

/** A current agent gets its input as it is, unvalidated. An older one gets what the era rows make of it. */
function downgrading(agent: AbstractAgent, source: Source): Source {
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

function through(middlewares: readonly Middleware[], agent: AbstractAgent, source: Source): Source {
  return middlewares.reduceRight<Source>((run, middleware) => {
    const next = {
      run,
      get messages(): Message[] {
        return agent.messages;
      },
      get state(): State {
        return agent.state;
      },
    };
    return (input) => middleware.run(input, next as AbstractAgent);
  }, source);
}

function judge(emit: Emit<BaseEvent>, agent: AbstractAgent, mayStop: Route["mayStop"]): Stage<BaseEvent> {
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

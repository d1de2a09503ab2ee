import type { ExpandedEvent } from "@runwire/protocol/stream";
import { enforceEvent } from "@runwire/protocol/stream";
import { defer, map, type Observable } from "rxjs";
import type { AbstractAgent } from "../agent.js";
import { Workspace } from "../apply/workspace.js";
import { copy } from "../helpers/copy.js";
import { transformChunks } from "../operators.js";
import { wrapRaw } from "../raw.js";
import type { BaseEvent, Message, RunAgentInput, State } from "../types/index.js";

export type MiddlewareFunction = (input: RunAgentInput, next: AbstractAgent) => Observable<BaseEvent>;

export interface EventWithState {
  event: BaseEvent;
  messages: Message[];
  state: State;
}

const ignore = (): void => {};

/** Middleware sees events before enforcement. `next` has only `run`, `messages` and `state`. */
export abstract class Middleware {
  abstract run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent>;

  /** The rest of the chain, with chunks expanded. */
  protected runNext(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    return next.run(input).pipe(transformChunks());
  }

  /** As `runNext`, with copies of the messages and state after each event. */
  protected runNextWithState(input: RunAgentInput, next: AbstractAgent): Observable<EventWithState> {
    const events$ = this.runNext(input, next);
    return defer(() => {
      const workspace = new Workspace(next.messages ?? input.messages, input.state);
      // Until an event changes them, they are the input's.
      let messages: readonly Message[] = input.messages;
      return events$.pipe(
        map((event) => {
          // A faulty event is passed on unapplied. Outer middleware may mend it, or enforcement reports it.
          const known = enforceEvent(wrapRaw(event), { fatal: ignore, warning: ignore, notice: ignore });
          if (known) workspace.apply(known as ExpandedEvent);
          if (workspace.changed.messages) messages = workspace.store.messages;
          return { event, messages: copy(messages) as Message[], state: workspace.copyState() };
        }),
      );
    });
  }
}

export class FunctionMiddleware extends Middleware {
  constructor(private readonly fn: MiddlewareFunction) {
    super();
  }

  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    return this.fn(input, next);
  }
}

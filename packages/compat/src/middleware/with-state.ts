// Follows a stream for middleware that wants to know what the thread holds after each event.
import { type ExpandedEvent, enforceEvent, type Report } from "@runwire/core";
import { defer, map, type Observable } from "rxjs";
import { Workspace, withImpliedRole } from "../apply/workspace.js";
import { copy } from "../helpers/copy.js";
import { wrapRaw } from "../raw.js";
import type { Holder } from "../subscriber.js";
import type { BaseEvent, Message, RunAgentInput, State } from "../types/index.js";

export interface EventWithState {
  event: BaseEvent;
  messages: Message[];
  state: State;
}

const ignore = (): void => {};
const SILENT: Report = { fatal: ignore, warning: ignore, notice: ignore };

export function withState(
  events$: Observable<BaseEvent>,
  input: RunAgentInput,
  next: Pick<Holder, "messages">,
): Observable<EventWithState> {
  return defer(() => {
    // A test of a middleware often passes a `next` that has only `run`.
    const workspace = new Workspace(next.messages ?? input.messages, input.state);
    // Until an event changes them, they are the input's.
    let messages: readonly Message[] = input.messages;
    return events$.pipe(
      map((event) => {
        // A faulty event is passed on unapplied. Outer middleware may mend it, or enforcement reports it.
        const known = enforceEvent(wrapRaw(withImpliedRole(event)), SILENT);
        if (known) workspace.apply(known as ExpandedEvent);
        if (workspace.changed.messages) messages = workspace.fold.messages;
        return { event, messages: copy(messages) as Message[], state: workspace.copyState() };
      }),
    );
  });
}

// A middleware that keeps some tools' calls from the application.
import { familyOf } from "@runwire/core";
import { filter, type Observable } from "rxjs";
import { type AbstractAgent, Middleware } from "../agent.js";
import type { BaseEvent, RunAgentInput } from "../types/index.js";

type FilterToolCallsConfig =
  | { allowedToolCalls: string[]; disallowedToolCalls?: never }
  | { disallowedToolCalls: string[]; allowedToolCalls?: never };

/** Drops the start, arguments, end and result of each call to a tool that is not allowed. */
export class FilterToolCallsMiddleware extends Middleware {
  private readonly names: Set<unknown>;
  private readonly allows: boolean;

  constructor({ allowedToolCalls, disallowedToolCalls }: FilterToolCallsConfig) {
    super();
    if (Boolean(allowedToolCalls) === Boolean(disallowedToolCalls)) {
      throw new Error("Give exactly one of allowedToolCalls and disallowedToolCalls.");
    }
    this.names = new Set(allowedToolCalls ?? disallowedToolCalls);
    this.allows = Boolean(allowedToolCalls);
  }

  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    // Per run, since clones of an agent share their middleware.
    const blocked = new Set<unknown>();
    return this.runNext(input, next).pipe(
      filter((event) => {
        if (event.type === "TOOL_CALL_START") {
          const isListed = this.names.has(event.toolCallName);
          const isAllowed = this.allows ? isListed : !isListed;
          // An id can be used again, for another tool.
          if (isAllowed) blocked.delete(event.toolCallId);
          else blocked.add(event.toolCallId);
        }
        return familyOf(event.type) !== "tool call" || !blocked.has(event.toolCallId);
      }),
    );
  }
}

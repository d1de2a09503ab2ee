// What a generated row does: it removes what a newer version appended. gen/rows.ts says where that can be.

import type { Emit, ExpandedEvent } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import { edit } from "./edit.js";
import type { Trace } from "./trace.js";

/** Undefined if a pattern matches `root` itself. */
function without<T>(root: T, what: string, patterns: string[], trace: Trace): T | undefined {
  let rest = root;
  for (const pattern of patterns)
    rest = edit(rest, pattern, (_, path) => trace.lose(what, path || undefined));
  return rest;
}

export function removeFromEvents(what: string, patterns: string[]) {
  return (emit: Emit<ExpandedEvent>, trace: Trace): Emit<ExpandedEvent> =>
    (event) => {
      const rest = without(event, what, patterns, trace);
      if (rest) emit(rest);
    };
}

export function removeFromRequest(what: string, patterns: string[]) {
  // The generator writes no pattern that matches a whole request.
  return (input: RunAgentInput, trace: Trace): RunAgentInput =>
    without(input, what, patterns, trace) as RunAgentInput;
}

// The shims on either side of an agent's `run`: the boundary, which is always on, and an older peer's rows.
import { enforceAndDowngrade } from "@runwire/client/internal";
import { type Emit, quote } from "@runwire/core";
import { createBoundary, type Shim, shimsFor, upgradeInput } from "@runwire/shims";
import type { Observable } from "rxjs";
import { AGUIError, Reporter } from "./errors.js";
import { lift } from "./lift.js";
import type { BaseEvent, RunAgentInput } from "./types/index.js";

export type Source = (input: RunAgentInput) => Observable<BaseEvent>;

/** The era rows for the peer that an agent declares. */
export function shimsOf({ maxProtocolVersion }: { maxProtocolVersion: string }): readonly Shim[] {
  const rows = shimsFor(maxProtocolVersion);
  if (rows) return rows;
  throw new AGUIError(
    `maxProtocolVersion is ${quote(maxProtocolVersion)}, and must be a version such as "0.0.45".`,
  );
}

/** Runs the source, and translates retired shapes and tolerated nulls on the way in and out. */
export function throughBoundary(input: RunAgentInput, source: Source): Observable<BaseEvent> {
  const report = new Reporter();
  const events$ = source(upgradeInput(input, report));
  return events$.pipe(lift((emit) => ({ push: createBoundary(emit as Emit<unknown>, report) })));
}

/**
 * The input validated, and then as the rows make it for an older peer. They must not mend it (VER-8).
 * Its messages stay as they are: only `runAgent` leaves activities out, before middleware can add any.
 */
export function sendable(input: RunAgentInput, rows: readonly Shim[], maxEntries?: number): RunAgentInput {
  const report = new Reporter(maxEntries);
  return enforceAndDowngrade(upgradeInput(input, report), report, { limits: report.limits, shims: rows });
}

import { prepareInput } from "@runwire/client/internal";
import type { Emit } from "@runwire/protocol/stream";
import { createBoundary, type Shim, shims, upgradeInput } from "@runwire/shims";
import type { Observable } from "rxjs";
import type { AbstractAgent } from "../agent.js";
import { Reporter } from "../errors.js";
import { lift } from "../lift.js";
import type { BaseEvent, RunAgentInput } from "../types/index.js";
import { Middleware } from "./middleware.js";

/** Translates retired shapes and tolerated nulls. Every run has one, between its middleware and `run()`. */
export class CompatibilityBoundary extends Middleware {
  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    const report = new Reporter();
    return next
      .run(upgradeInput(input, report))
      .pipe(lift((emit) => ({ push: createBoundary(emit as Emit<unknown>, report) })));
  }
}

/** The input validated, and then as the rows make it for an older peer. They must not mend it (VER-8). */
export function sendable(input: RunAgentInput, rows: readonly Shim[], maxEntries?: number): RunAgentInput {
  const report = new Reporter(maxEntries);
  return prepareInput(input, report, { middleware: [], limits: report.limits, shims: rows });
}

/** The rows of one gate, for programs that add them by hand. `maxProtocolVersion` is the better way. */
abstract class EraMiddleware extends Middleware {
  protected abstract readonly gate: string;

  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    const rows = shims.filter((row) => row.upTo === this.gate);
    return this.runNext(sendable(input, rows), next).pipe(
      lift((emit) => {
        const report = new Reporter();
        let push = emit as Emit<unknown>;
        for (const row of rows.toReversed()) {
          if (row.place !== "request") push = row.translate(push, report) as Emit<unknown>;
        }
        return { push };
      }),
    );
  }
}

export class BackwardCompatibility_0_0_39 extends EraMiddleware {
  protected readonly gate = "0.0.39";
}

export class BackwardCompatibility_0_0_45 extends EraMiddleware {
  protected readonly gate = "0.0.45";
}

export class BackwardCompatibility_0_0_57 extends EraMiddleware {
  protected readonly gate = "0.0.57";
}

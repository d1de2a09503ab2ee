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

/** The input as the rows make it for an older peer. */
export function downgradeInput(input: RunAgentInput, rows: readonly Shim[]): RunAgentInput {
  const report = new Reporter();
  return rows.reduce((given, row) => (row.place === "request" ? row.translate(given, report) : given), input);
}

/** The rows of one gate, for programs that add them by hand. `maxProtocolVersion` is the better way. */
abstract class EraMiddleware extends Middleware {
  protected abstract readonly gate: string;

  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    const rows = shims.filter((row) => row.upTo === this.gate);
    return this.runNext(downgradeInput(input, rows), next).pipe(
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

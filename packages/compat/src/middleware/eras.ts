// The shims as middleware classes, under the names that @ag-ui/client gives them.
import type { Emit } from "@runwire/core";
import { shims } from "@runwire/shims";
import type { Observable } from "rxjs";
import { type AbstractAgent, Middleware } from "../agent.js";
import { sendable, throughBoundary } from "../eras.js";
import { Reporter } from "../errors.js";
import { lift } from "../lift.js";
import type { BaseEvent, RunAgentInput } from "../types/index.js";

/** Translates retired shapes and tolerated nulls. Every run has one, between its middleware and `run()`. */
export class CompatibilityBoundary extends Middleware {
  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    return throughBoundary(input, (upgraded) => next.run(upgraded));
  }
}

/** The rows of one cutoff, for programs that add them by hand. `maxProtocolVersion` is the better way. */
abstract class EraMiddleware extends Middleware {
  /** The cutoff. */
  protected abstract readonly upTo: string;

  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    const rows = shims.filter((row) => row.upTo === this.upTo);
    return this.runNext(sendable(input, rows), next).pipe(
      lift((emit) => {
        const report = new Reporter();
        // Each row emits into the next, so the chain is built from its end.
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
  protected readonly upTo = "0.0.39";
}

export class BackwardCompatibility_0_0_45 extends EraMiddleware {
  protected readonly upTo = "0.0.45";
}

export class BackwardCompatibility_0_0_57 extends EraMiddleware {
  protected readonly upTo = "0.0.57";
}

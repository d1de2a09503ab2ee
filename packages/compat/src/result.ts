// Works out the `result` that `runAgent` resolves with.
import { Fold } from "@runwire/core/fold";
import { Reporter } from "./errors.js";
import { copy } from "./helpers/copy.js";
import type { Subscriber } from "./subscriber.js";
import type { RunErrorEvent, RunFinishedEvent, RunStartedEvent } from "./types/index.js";
import type { Expanded } from "./types/loose.js";

/** A run's first subscriber. `apply` can be overridden, so the result is taken from what it tells. */
export class ResultKeeper implements Subscriber {
  private readonly report = new Reporter();
  /** Told only how runs begin and end, from which it knows whose result stands (RUN-13). */
  private readonly fold = new Fold(this.report, this.report.limits);

  get result(): unknown {
    return this.fold.result;
  }

  onRunStartedEvent({ event }: { event: RunStartedEvent }): void {
    this.fold.apply({ ...event, input: undefined });
  }

  onRunFinishedEvent({ event }: { event: RunFinishedEvent }): void {
    this.fold.apply({ ...event, outcome: copy(event.outcome), usage: undefined } as Expanded);
  }

  onRunErrorEvent({ event }: { event: RunErrorEvent }): void {
    // Closing the connection after `RUN_FINISHED` takes nothing back.
    if (event.code !== "abort") this.fold.apply({ ...event, usage: undefined });
  }
}

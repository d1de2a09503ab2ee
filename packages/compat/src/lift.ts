// Joins the pipeline's synchronous stages to rxjs.
import type { Emit } from "@runwire/core";
import { Observable, type OperatorFunction } from "rxjs";

export interface Stage<In> {
  push(value: In): void;
  /** The source has completed. */
  end?(): void;
  /** The source has failed. Throws, unless the stream is to complete instead. */
  fail?(error: unknown): void;
}

/**
 * A synchronous stage as an rxjs operator, made afresh for each subscription. Its throw fails the stream.
 * What the source sends while the stage is at work, as when a subscriber aborts the run, waits its turn.
 */
export function lift<In, Out>(create: (emit: Emit<Out>) => Stage<In>): OperatorFunction<In, Out> {
  return (source) =>
    new Observable<Out>((observer) => {
      const stage = create((value) => observer.next(value));
      const backlog: (() => void)[] = [];
      let isBusy = false;

      function enter<T>(step: (value: T) => void, value: T): void {
        if (observer.closed) return;
        if (isBusy) {
          backlog.push(() => step(value));
          return;
        }
        isBusy = true;
        try {
          step(value);
          while (backlog.length > 0 && !observer.closed) backlog.shift()?.();
        } catch (error) {
          observer.error(error);
        }
        isBusy = false;
      }

      function complete(): void {
        stage.end?.();
        observer.complete();
      }

      function fail(error: unknown): void {
        if (!stage.fail) throw error;
        stage.fail(error);
        observer.complete();
      }

      return source.subscribe({
        next: (value) => enter(stage.push, value),
        error: (error) => enter(fail, error),
        complete: () => enter(complete, undefined),
      });
    });
}

// Carries a run over the application's own transport.

import { overLimit } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import { messageOf } from "../error.js";
import { clone } from "../own.js";
import type { Delivery } from "./delivery.js";
import { networkError } from "./http.js";

/** Carries a run over something other than HTTP: yields each event as a JSON value, and throws on failure. */
export type Transport = (input: RunAgentInput, signal: AbortSignal) => AsyncIterable<unknown>;

/** Both sides get copies made through JSON, so the verdict is that of any other transport (PROC-8). */
export async function overTransport(
  transport: Transport,
  input: RunAgentInput,
  depth: number,
  delivery: Delivery,
): Promise<void> {
  const { inbound, report, signal } = delivery;
  let iterator: AsyncIterator<unknown> | undefined;
  // Not awaited: a generator that is stuck in an `await` answers only when that ends.
  const release = (): unknown => (async () => iterator?.return?.())().catch(() => {});

  function copy(value: unknown): unknown {
    try {
      return clone(value);
    } catch (cause) {
      if (cause instanceof RangeError)
        report.fatal("limit", "PROC-14", overLimit("The event's nesting", "depth", depth));
      return report.fatal("invalid-frame", "SSE-7", `The event is not JSON: ${messageOf(cause)}`);
    }
  }

  delivery.beforeRead();
  signal.addEventListener("abort", release, { once: true });
  for (report.eventIndex = 0; ; report.eventIndex++) {
    let next: IteratorResult<unknown>;
    try {
      iterator ??= transport(clone(input), signal)[Symbol.asyncIterator]();
      next = await iterator.next();
    } catch (cause) {
      throw networkError(report, cause);
    }
    delivery.beforeRead();
    if (next.done) break;
    inbound.push(copy(next.value));
    delivery.afterRead();
  }
  signal.removeEventListener("abort", release);
  if (report.eventIndex > 0 || !delivery.mayBeEmpty) inbound.end();
}

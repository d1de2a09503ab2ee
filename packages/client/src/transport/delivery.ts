// The contract between a run and whatever carries it.
import type { Diagnostics } from "../diagnostics.js";
import type { Inbound } from "../pipeline/inbound.js";

/** What a run gives its transport. */
export interface Delivery {
  readonly inbound: Inbound;
  readonly report: Diagnostics;
  readonly signal: AbortSignal;
  /** Whether a stream with no events is an answer, as it is from a server that has nothing to replay. */
  readonly mayBeEmpty: boolean;
  /** Throws if the run was ended while the transport waited. */
  beforeRead(): void;
  /** Resets the idle timeout, and tells subscribers if anything changed. Over HTTP, a promise delays the next read. */
  afterRead(): Promise<void> | undefined;
}

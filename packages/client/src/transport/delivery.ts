import type { Diagnostics } from "../diagnostics.js";
import type { Inbound } from "../inbound.js";

/** What a run gives its transport. */
export interface Delivery {
  readonly inbound: Inbound;
  readonly report: Diagnostics;
  readonly signal: AbortSignal;
  /** Throws if the run was ended while the transport waited. */
  beforeRead(): void;
  /** Resets the idle timeout, and tells subscribers if anything changed. */
  afterRead(): void;
}

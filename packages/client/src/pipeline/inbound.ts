// The way in: the stages that an event passes, in their order.
import {
  createExpander,
  createVerifier,
  type Emit,
  type EnforceOptions,
  type ExpandedEvent,
  enforceEvent,
} from "@runwire/core";
import { createBoundary, type Shim } from "@runwire/shims";
import type { Diagnostics } from "../diagnostics.js";
import type { Limits } from "../limits.js";
import { type Middleware, throughEventHook } from "./middleware.js";
import { skippingRepeats } from "./repeats.js";

/** Where a transport delivers what it decoded. */
export interface Inbound {
  push(value: unknown): void;
  end(): void;
  isEnded(): boolean;
}

export interface StageOptions {
  readonly shims: readonly Shim[];
  readonly limits: Limits;
  readonly lenient?: boolean;
}

/** The stages that judge: era rows for retired shapes, enforce, expand, verify, era rows that downgrade. */
export function createStages(
  emit: Emit<ExpandedEvent>,
  report: Diagnostics,
  { shims, limits, lenient }: StageOptions,
): Inbound {
  const downgrade = shims.reduceRight(
    (next, shim) => (shim.place === "downgrade" ? shim.translate(next, report) : next),
    emit,
  );
  const verifier = createVerifier(downgrade, report, lenient);
  const expand = createExpander(verifier.push, report);
  const options: EnforceOptions = {
    lenient,
    maxDepth: limits.depth,
    maxEntries: limits.entries,
    onMisspelt(advice: string): void {
      report.misspelling ||= advice;
    },
  };
  function enforce(value: unknown): void {
    const event = enforceEvent(value, report, options);
    if (event) expand(event);
  }
  const push = shims.reduceRight(
    (next, shim) => (shim.place === "retired" ? shim.translate(next, report) : next),
    enforce,
  );
  return { ...verifier, push };
}

/** The whole way of an event, from a decoded frame to `emit` (PROC-1). */
export function createInbound(
  emit: Emit<ExpandedEvent>,
  report: Diagnostics,
  options: StageOptions & { readonly middleware: readonly Middleware[] },
): Inbound {
  function connect(next: Emit<ExpandedEvent>): Inbound {
    const stages = createStages(next, report, options);
    const hooked = options.middleware.reduceRight(
      (later, hooks) => throughEventHook(hooks, later, report),
      stages.push,
    );
    return { ...stages, push: createBoundary(hooked, report) };
  }
  // Middleware and era rows are owed every event.
  const isPlain = options.middleware.length === 0 && options.shims.length === 0;
  return isPlain ? skippingRepeats(emit, report, connect) : connect(emit);
}

// The pipeline's stages one by one, as the rxjs operators that @ag-ui/client exports.
import {
  createExpander,
  createVerifier,
  type Emit,
  enforceEvent,
  enforceInput,
  eventShape,
  type JsonObject,
  MAX_ENTRIES,
  roleOf,
  setOwn,
} from "@runwire/core";
import type { MonoTypeOperatorFunction } from "rxjs";
import { type DebugLoggerInput, resolveDebugLogger } from "./debug.js";
import { Reporter } from "./errors.js";
import { lift, type Stage } from "./lift.js";
import { unwrapRaw, wrapRaw } from "./raw.js";
import type { BaseEvent, Event, RunAgentInput, UnrecognizedEvent } from "./types/index.js";
import type { Expanded } from "./types/loose.js";

type Operator = MonoTypeOperatorFunction<BaseEvent>;

export interface EnforcementOptions {
  maxEntries?: number;
}

export const DEFAULT_MAX_ENFORCED_ENTRIES: number = MAX_ENTRIES;

export function isRecognizedEvent(event: BaseEvent | UnrecognizedEvent): event is BaseEvent {
  return Object.hasOwn(eventShape.variants, event?.type);
}

export function isChunk(event: BaseEvent): boolean {
  return roleOf(event?.type) === "chunk";
}

/** An operator from a stage, with the stage's output logged under `name`. */
export function operator(
  name: string,
  debug: DebugLoggerInput,
  create: (emit: Emit<BaseEvent>) => Stage<BaseEvent>,
): Operator {
  const logger = resolveDebugLogger(debug);
  if (!logger) return lift(create);
  return lift((emit) =>
    create((event) => {
      logger.event(name, "Event:", event, { type: event?.type });
      emit(event);
    }),
  );
}

/** Moves out the keys that the event's type does not declare. */
function takeUndeclared(event: BaseEvent): object | undefined {
  const { fields } = eventShape.variants[event.type] as { fields: object };
  let taken: JsonObject | undefined;
  for (const key of Object.keys(event)) {
    if (key === "type" || Object.hasOwn(fields, `${key}?`) || Object.hasOwn(fields, key)) continue;
    taken ??= {};
    setOwn(taken, key, event[key]);
    delete event[key];
  }
  return taken;
}

/**
 * Rewrites chunks as START, content and END. What is unknown passes, for middleware to read: a chunk's
 * undeclared keys go on its content, and an event of unknown type closes nothing.
 */
export function transformChunks(debug?: DebugLoggerInput): Operator {
  return operator("TRANSFORM", debug, (emit) => {
    const report = new Reporter();
    // The undeclared keys of the chunk that is being expanded.
    let extras: object | undefined;
    const expand = createExpander((expanded) => {
      const event = expanded as Expanded;
      emit(unwrapRaw(extras && "delta" in event ? { ...extras, ...event } : event));
    }, report);
    return {
      push(event: BaseEvent): void {
        if (!isRecognizedEvent(event)) return emit(event);
        extras = undefined;
        if (!isChunk(event)) return expand(event as Event);
        const chunk = wrapRaw(event);
        extras = takeUndeclared(chunk);
        // A chunk is judged here, since expanding it would hide its faults from later enforcement (PROC-6).
        const known = enforceEvent(chunk, report);
        if (known) expand(known);
      },
    };
  });
}

/** Drops unknown events, strips unknown material, and fails on a malformed field. */
export function enforceEvents(debug?: DebugLoggerInput, { maxEntries }: EnforcementOptions = {}): Operator {
  return operator("ENFORCE", debug, (emit) => {
    const report = new Reporter(maxEntries);
    return {
      push(value: BaseEvent): void {
        const event = enforceEvent(value, report, { maxEntries });
        if (event) emit(event as BaseEvent);
      },
    };
  });
}

/** Fails on an event out of order, and on a stream that stops inside a run. Chunks must be expanded. */
export function verifyEvents(debug?: DebugLoggerInput): Operator {
  return operator("VERIFY", debug, (emit) => {
    const { push, end } = createVerifier(emit as Emit<Expanded>, new Reporter());
    return { push: (event) => push(event as Expanded), end };
  });
}

export function enforceOutgoingInput(
  input: RunAgentInput,
  { maxEntries }: EnforcementOptions = {},
): RunAgentInput {
  return enforceInput(input, new Reporter(maxEntries), { dropNulls: true, maxEntries }) as RunAgentInput;
}

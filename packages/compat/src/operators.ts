import {
  createExpander,
  createVerifier,
  type Emit,
  enforceEvent,
  enforceInput,
  eventShape,
  MAX_ENTRIES,
} from "@runwire/protocol/stream";
import type { MonoTypeOperatorFunction } from "rxjs";
import { type DebugLoggerInput, resolveDebugLogger } from "./debug.js";
import { Reporter } from "./errors.js";
import { lift, type Stage } from "./lift.js";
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
  return isRecognizedEvent(event) && event.type.endsWith("_CHUNK");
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

/** Rewrites chunks as START, content and END. An event of unknown type passes, and closes nothing. */
export function transformChunks(debug?: DebugLoggerInput): Operator {
  return operator("TRANSFORM", debug, (emit) => {
    const report = new Reporter();
    const expand = createExpander(emit as Emit<Expanded>, report);
    return {
      push(event: BaseEvent): void {
        if (!isRecognizedEvent(event)) return emit(event);
        // A chunk is judged here, since expanding it would hide its faults from later enforcement (PROC-6).
        const known = isChunk(event) ? enforceEvent(event, report) : event;
        if (known) expand(known as Event);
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

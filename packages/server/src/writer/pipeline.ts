// The stages between an agent's write and the wire.

import {
  createExpander,
  createVerifier,
  type ExpandedEvent,
  enforceEvent,
  familyOf,
  isObject,
  PROTOCOL_VERSION,
} from "@runwire/core";
import type { Event, RunAgentInput } from "@runwire/protocol";
import type { Outcome, WritableEvent } from "../agent.js";
import type { Limits } from "../options.js";
import { refuse, strict } from "./error.js";
import { toJson } from "./json.js";
import { terminalEvent } from "./outcome.js";
import { createWriterRules, placeCall } from "./rules.js";
import { createPairJoiner } from "./surrogates.js";

/** Where a run's events go: a response, or a store. A frame is an event as it is sent or kept. */
export interface Sink<Frame extends { length: number }> {
  /** Changes nothing: the event may yet be refused. */
  frame(event: ExpandedEvent): Frame;
  write(frame: Frame, event: ExpandedEvent): void;
}

/** The only way to the wire. Each method throws a `WriterError` instead of letting an illegal event pass. */
export interface Pipeline {
  start(): void;
  push(event: WritableEvent): void;
  finish(outcome: Outcome): void;
  /** Ends the run in the handler's own words. No limit applies, so that a run can always be ended. */
  fail(code: string, message: string): void;
  /** Whether the terminal event has been written. */
  isEnded(): boolean;
  /** The client's state, or undefined if it is not known. */
  state(): unknown;
}

/** enforce -> expand chunks -> join surrogate pairs -> producer rules -> encode -> verify -> write */
export function createPipeline<Frame extends { length: number }>(
  input: RunAgentInput,
  limits: Limits,
  sink: Sink<Frame>,
): Pipeline {
  const ids = { threadId: input.threadId, runId: input.runId };
  const rules = createWriterRules(input, limits);
  const { held } = rules;
  const verifier = createVerifier(() => {}, strict);

  /** All that can refuse comes before all that remembers, so a refused event leaves no mark. */
  function send(written: ExpandedEvent): void {
    const event = written.type === "TOOL_CALL_START" ? placeCall(written, held) : written;
    rules.check(event);
    const frame = sink.frame(event);
    if (frame.length > limits.frameSize) {
      refuse(
        "limit",
        "SSE-8",
        `${event.type} takes ${frame.length} bytes, over limits.frameSize (${limits.frameSize}). Send less, or raise the limit here and in the client.`,
      );
    }
    verifier.push(event);
    // This refuses a patch that does not apply, of which the verifier has kept nothing.
    rules.record(event);
    sink.write(frame, event);
  }
  const expand = createExpander(createPairJoiner(send), strict);

  return {
    start: () => expand(clean({ type: "RUN_STARTED", ...ids, protocolVersion: PROTOCOL_VERSION })),

    push(value: WritableEvent): void {
      const event = clean(value, limits);
      if (familyOf(event.type) === "run") {
        refuse(
          "out-of-phase",
          "RUN-3",
          `The handler writes ${event.type}. To end the run, return an outcome.`,
        );
      }
      expand(event);
    },

    fail(code: string, message: string): void {
      const event = { type: "RUN_ERROR", code, message } as const;
      verifier.push(event);
      sink.write(sink.frame(event), event);
    },

    finish(outcome: Outcome): void {
      const event = clean(terminalEvent(outcome, ids, [...held.pendingCalls]), limits);
      // An error ends what is open without closing it: half a chunked call must not look whole.
      if (event.type === "RUN_ERROR") send(event);
      else expand(event);
    },

    isEnded: verifier.isEnded,
    state: () => (held.isStateAssumed ? undefined : held.state?.value),
  };
}

function clean(value: unknown, limits?: Limits): Event {
  const json = toJson(value);
  // A delta may end in half a pair, whose other half is still to come.
  if (isObject(json) && isObject(value) && typeof value.delta === "string") json.delta = value.delta;
  return enforceEvent(json, strict, { maxDepth: limits?.depth, maxEntries: limits?.entries }) as Event;
}

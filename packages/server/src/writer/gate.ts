import type { Event, RunAgentInput } from "@runwire/protocol";
import {
  createExpander,
  createVerifier,
  type Emit,
  type ExpandedEvent,
  enforceEvent,
  isObject,
  MAX_FRAME_SIZE,
  PROTOCOL_VERSION,
} from "@runwire/protocol/stream";
import type { Outcome, WritableEvent } from "../agent.js";
import type { Encoding } from "../encoding.js";
import { refuse, strict } from "./error.js";
import { toJson } from "./json.js";
import { Ledger } from "./ledger.js";
import { checkEnding, terminalEvent } from "./outcome.js";
import { createPairJoiner } from "./surrogates.js";

/** The only way to the wire. Each method throws a `WriterError` instead of letting an illegal event pass. */
export interface Gate {
  start(): void;
  push(event: WritableEvent): void;
  finish(outcome: Outcome): void;
  /** The client's state, or undefined if it is not known. */
  state(): unknown;
}

/** enforce -> expand chunks -> join surrogate pairs -> producer rules -> encode -> verify -> write */
export function createGate(input: RunAgentInput, encoding: Encoding, write: Emit<Uint8Array>): Gate {
  const ids = { threadId: input.threadId, runId: input.runId };
  const ledger = new Ledger(input);
  const verifier = createVerifier(() => {}, strict);

  /** All that can refuse comes before all that remembers, so a refused event leaves no mark. */
  function send(event: ExpandedEvent): void {
    const record = ledger.check(event);
    const frame = encoding.frame(event);
    if (frame.length > MAX_FRAME_SIZE) {
      refuse(
        "limit",
        "SSE-8",
        `${event.type} takes ${frame.length} bytes, and clients read at most ${MAX_FRAME_SIZE}.`,
      );
    }
    verifier.push(event);
    record?.();
    write(frame);
  }
  const expand = createExpander(createPairJoiner(send), strict);

  return {
    start: () => expand(clean({ type: "RUN_STARTED", ...ids, protocolVersion: PROTOCOL_VERSION })),

    push(value: WritableEvent): void {
      const event = clean(value);
      if (event.type.startsWith("RUN_")) {
        refuse(
          "out-of-phase",
          "RUN-3",
          `The handler writes ${event.type}. To end the run, return an outcome.`,
        );
      }
      expand(event);
    },

    finish(outcome: Outcome): void {
      const event = clean(terminalEvent(outcome, ids, ledger.pendingCalls()));
      checkEnding(event, ledger.pendingFrontendCalls());
      // An error ends what is open without closing it: half a chunked call must not look whole.
      if (event.type === "RUN_ERROR") send(event);
      else expand(event);
    },

    state: () => ledger.state,
  };
}

function clean(value: unknown): Event {
  const json = toJson(value);
  // A delta may end in half a pair, whose other half is still to come.
  if (isObject(json) && isObject(value) && typeof value.delta === "string") json.delta = value.delta;
  return enforceEvent(json, strict) as Event;
}

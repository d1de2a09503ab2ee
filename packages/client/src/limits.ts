// The bounds on what an agent may make a thread hold or wait for.
import { MAX_DEPTH, MAX_ENTRIES, MAX_FRAME_SIZE, MAX_STATE_SIZE } from "@runwire/core";
import { requireOption } from "./error.js";

/** What keeps a faulty agent from exhausting the application. `Infinity` turns a limit off. */
export interface Limits {
  /** Characters in an SSE frame, or bytes in a binary one. Default 10 Mi, or 240 Mi in a durable thread. */
  frameSize: number;
  /** Levels of nesting in an event or the state. Default 512, or 518 in a durable thread, whose snapshots wrap data. */
  depth: number;
  /** Keys and elements in one event or input, open data aside. Default 1,000,000, or 24 times that if durable. */
  entries: number;
  /** What patches may add to the state, or to all activities: characters, and 32 a value. Default 64 Mi. */
  stateSize: number;
  /** Messages, calls, steps and subagents that are open at once. Default 10,000. */
  open: number;
  /** Diagnostics in a run. The last one counts the rest. Default 1,000. */
  diagnostics: number;
  /** Milliseconds without a byte from the agent. Default 300,000. */
  idleTimeout: number;
  /** Bytes read of a refused request's body. Default 64 Ki. */
  errorBody: number;
  /** Runs in one turn. Default 25. */
  rounds: number;
  /** Reconnects in a row that bring nothing new, before a durable thread gives up. Default 10. */
  reconnects: number;
}

export function resolveLimits(given: Partial<Limits> = {}, isDurable = false): Limits {
  // A durable server sends a whole thread in one frame, and stores 64 Mi characters of up to three bytes each.
  const scale = isDurable ? 24 : 1;
  const limits: Limits = {
    frameSize: scale * MAX_FRAME_SIZE,
    depth: MAX_DEPTH + (isDurable ? HELD_DEPTH : 0),
    entries: scale * MAX_ENTRIES,
    stateSize: MAX_STATE_SIZE,
    open: 10_000,
    diagnostics: 1000,
    idleTimeout: 300_000,
    errorBody: 65_536,
    rounds: 25,
    reconnects: 10,
  };
  for (const [name, limit] of Object.entries(given)) {
    if (limit === undefined) continue;
    requireOption(Object.hasOwn(limits, name), `limits.${name} is unknown.`);
    requireOption(typeof limit === "number" && limit > 0, `limits.${name} must be above 0.`);
    limits[name as keyof Limits] = limit;
  }
  return limits;
}

/** The history wraps data in more levels than the event that brought it, and must still hold it. */
export const HELD_DEPTH = 6;

/** An input or a save wraps the history again. */
export const ENVELOPE_DEPTH: number = HELD_DEPTH + 2;

// The errors that programs written for @ag-ui/client test for, and how the pipeline's become those.
import type { RunwireError } from "@runwire/client";
import { Diagnostics, type Limits, resolveLimits } from "@runwire/client/internal";
import { type Code, isNode, MAX_ENTRIES } from "@runwire/core";

/**
 * Makes `instanceof` true of an error from another copy of this package. npm installs one copy for each name
 * that is overridden, so `@ag-ui/core` is not the `@ag-ui/client` that threw.
 */
function recognizeAcrossCopies(type: { prototype: Error }, name: string): void {
  const mark = Symbol.for(`@runwire/compat/${name}`);
  Object.defineProperty(type.prototype, mark, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      // A program's own subclass inherits this method, and must not claim every error of its parent.
      if (this !== type) return Function.prototype[Symbol.hasInstance].call(this, value);
      return isNode(value) && mark in value;
    },
  });
}

/** When the pipeline raised it, it also has the `code`, `rule`, `eventIndex` and `path` of a `RunwireError`. */
export class AGUIError extends Error {
  static {
    recognizeAcrossCopies(AGUIError, "AGUIError");
  }
}

export class AGUIConnectNotImplementedError extends AGUIError {
  static {
    recognizeAcrossCopies(AGUIConnectNotImplementedError, "AGUIConnectNotImplementedError");
  }

  constructor() {
    super("This agent cannot connect to a run. Override connect().");
  }
}

export class AGUIEnforcementLimitError extends AGUIError {
  static {
    recognizeAcrossCopies(AGUIEnforcementLimitError, "AGUIEnforcementLimitError");
  }

  override name = "AGUIEnforcementLimitError";

  constructor(
    readonly limit: number,
    readonly path: string = "",
  ) {
    super(`An event or input has over ${limit} keys and elements. Send less, or raise maxEnforcedEntries.`);
  }
}

/** The class and `name` that programs written for @ag-ui/client test for. */
export function toAgUiError(error: RunwireError, limits?: Limits): Error {
  const { name, message, ...details } = error;
  const { code, rule, path = "" } = error;
  if (code === "limit" && rule === "PROC-15" && limits) {
    return Object.assign(new AGUIEnforcementLimitError(limits.entries), details, { path });
  }
  if (code === "invalid-frame" && rule === "SSE-8") return Object.assign(new SyntaxError(message), details);
  if (code === "invalid-event" || code === "invalid-input") {
    const issues = [{ code: "custom", message, path: keysOf(path) }];
    return Object.assign(new Error(message), details, { name: "ZodError", issues });
  }
  return Object.assign(new AGUIError(message), details);
}

function keysOf(pointer: string): (string | number)[] {
  // Only declared fields can be malformed, and their names need no unescaping.
  const keys = pointer.split("/").slice(1);
  return keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** Abort reasons that are known only by their text: a browser's, and one that React hooks pass. */
const ABORT_MESSAGES = ["Fetch is aborted", "signal is aborted without reason", "component unmounted"];

export function isAbort(error: unknown): boolean {
  const { name, message = "" } = (error ?? {}) as Partial<Error>;
  return name === "AbortError" || ABORT_MESSAGES.includes(message);
}

export function requireEntryLimit(limit: number): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit > 0)) return limit;
  throw new AGUIError(`maxEnforcedEntries is ${limit}, and must be a whole number above 0, or Infinity.`);
}

/** What `SUPPRESS_TRANSFORMATION_WARNINGS` silences. */
const TRANSFORMATIONS: readonly Code[] = [
  "unknown-event",
  "unknown-property",
  "unknown-value",
  "null-field",
  "retired-event",
  "retired-part",
  "era-loss",
];

type Host = { process?: { env?: Record<string, string | undefined> } };

/** Where the stages of one stream report: a fatal finding throws, and a warning goes to the console. */
export class Reporter extends Diagnostics {
  readonly limits: Limits;
  warnings = 0;

  constructor(maxEntries: number = MAX_ENTRIES) {
    super(undefined, Infinity);
    // The limit on what is open protects a Thread's snapshots, and an agent has none.
    this.limits = resolveLimits({ entries: requireEntryLimit(maxEntries), open: Infinity });
  }

  override fatal(code: RunwireError["code"], rule: string, message: string, path?: string): never {
    throw toAgUiError(this.error(code, rule, message, { path }), this.limits);
  }

  override warning(code: Code, rule: string | undefined, message: string, path?: string): void {
    this.warnings++;
    const isMuted = (globalThis as Host).process?.env?.SUPPRESS_TRANSFORMATION_WARNINGS;
    if (!isMuted || !TRANSFORMATIONS.includes(code)) super.warning(code, rule, message, path);
  }
}

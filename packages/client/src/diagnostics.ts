// Where the stages report to: the client throws what is fatal, and hands the rest to the application.
import type { Code, Problem, Report } from "@runwire/core";
import { type ErrorCode, type ErrorDetails, messageOf, RunwireError } from "./error.js";

/** Something that happened in a run without ending it, such as an unknown event that was dropped. */
export interface Diagnostic {
  /** A warning: something was dropped, stripped, translated or not applied. A notice: nothing was lost. */
  readonly level: "warning" | "notice";
  readonly code: Code;
  readonly message: string;
  readonly rule?: string;
  readonly eventIndex?: number;
  readonly path?: string;
}

/** Turns what the stages find in one run into errors and diagnostics. */
export class Diagnostics implements Report {
  /** The event being read. Undefined until there is a stream. */
  eventIndex: number | undefined;
  /** What came earlier in the stream and may explain a later failure. */
  misspelling = "";
  #agentError = "";
  readonly #listener: ((diagnostic: Diagnostic) => void) | undefined;
  readonly #limit: number;
  readonly #printed = new Set<Code>();
  #count = 0;
  #withheld: Diagnostic["level"] = "notice";

  constructor(listener: ((diagnostic: Diagnostic) => void) | undefined, limit: number) {
    this.#listener = listener;
    this.#limit = limit;
  }

  /** How many diagnostics the run has had. */
  get count(): number {
    return this.#count;
  }

  noteAgentError(message: string): void {
    this.#agentError = ` The agent had reported: ${message.slice(0, 1000)}`;
  }

  error(code: ErrorCode, rule: string, message: string, details?: ErrorDetails): RunwireError {
    const { eventIndex, misspelling } = this;
    const place = eventIndex === undefined ? rule : `${rule}, event ${eventIndex}`;
    const text = `${message}${message.includes(misspelling) ? "" : misspelling}${this.#agentError} (${place})`;
    return new RunwireError(code, text, { rule, eventIndex, ...details });
  }

  fatal(code: ErrorCode, rule: string, message: string, path?: string, problem?: Problem): never {
    throw this.error(code, rule, message, { path, ...(problem?.option && { option: problem.option }) });
  }

  warning(code: Code, rule: string | undefined, message: string, path?: string): void {
    this.#add({ level: "warning", code, message, rule, eventIndex: this.eventIndex, path });
  }

  notice(code: Code, rule: string, message: string, path?: string): void {
    this.#add({ level: "notice", code, message, rule, eventIndex: this.eventIndex, path });
  }

  /** Calls one of the application's listeners. Its throw is reported, and the run goes on. */
  tell<T>(listener: (value: T) => void, value: T): void {
    try {
      listener(value);
    } catch (error) {
      this.warning("listener-failed", undefined, `A listener threw: ${messageOf(error)}`);
    }
  }

  /** The run is over. */
  close(): void {
    const rest = this.#count - this.#limit + 1;
    this.#count = 0;
    this.eventIndex = undefined;
    if (rest > 0) {
      const message = `${rest} more diagnostics were dropped. Raise limits.diagnostics.`;
      this.#deliver({ level: this.#withheld, code: "diagnostics-capped", message });
    }
  }

  #add(diagnostic: Diagnostic): void {
    if (++this.#count < this.#limit) this.#deliver(diagnostic);
    else if (diagnostic.level === "warning") this.#withheld = "warning";
  }

  #deliver(diagnostic: Diagnostic): void {
    const { level, code, message } = diagnostic;
    const listener = this.#listener;
    try {
      listener?.(diagnostic);
      if (listener) return;
    } catch {
      // The listener did not take it, so the console does.
    }
    if (level === "notice" || this.#printed.has(code)) return;
    this.#printed.add(code);
    console.warn(`Runwire ${code}: ${message.replace(/\p{Cc}/gu, " ")}`);
  }
}

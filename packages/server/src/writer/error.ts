// How the writer refuses a call.
import type { Report } from "@runwire/core";

/** The writer refused a call, because the stream would have broken `rule`. */
export class WriterError extends Error {
  override readonly name = "WriterError";

  constructor(
    readonly code: string,
    readonly rule: string,
    message: string,
    readonly path?: string,
  ) {
    super(message);
  }
}

export function refuse(code: string, rule: string, message: string, path?: string): never {
  throw new WriterError(code, rule, message, path);
}

/** What a client would strip or warn about is as much a producer's mistake as what it would reject. */
export const strict: Report = {
  fatal: refuse,
  warning: (code, rule, message, path) => refuse(code, rule, `A client would warn: ${message}`, path),
  notice: refuse,
};

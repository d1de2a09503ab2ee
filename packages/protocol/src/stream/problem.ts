/** Why a stream or an input is rejected. With `lenient`, some of these arrive as warnings instead. */
export type FatalCode =
  | "invalid-frame"
  | "invalid-event"
  | "invalid-input"
  | "out-of-phase"
  | "left-open"
  | "already-open"
  | "not-open"
  | "owner-mismatch"
  | "subagent-reused"
  | "unknown-parent"
  | "chunk-ambiguous"
  | "chunk-incomplete"
  | "chunk-mismatch"
  | "truncated"
  | "limit";

/** Something was dropped, stripped, translated on the way in, or failed to apply. */
type WarningCode =
  | "unknown-event"
  | "unknown-property"
  | "unknown-value"
  | "null-field"
  | "retired-event"
  | "retired-part"
  | "era-loss"
  | "newer-version"
  | "unreadable-version"
  | "patch-failed"
  | "missing-target"
  | "call-renamed"
  | "parent-not-assistant"
  | "listener-failed"
  | "diagnostics-capped";

/** The trace of a legal no-op, or of a lossless change on the way out. */
type NoticeCode =
  | "done-ignored"
  | "foreign-id"
  | "snapshot-ignored"
  | "mixed-forms"
  | "unknown-interrupt"
  | "unanswered-call"
  | "part-upgraded"
  | "era-translated";

export type Code = FatalCode | WarningCode | NoticeCode;

/**
 * How a stage says what it found. `rule` is an id such as `TEXT-1`, and `path` a JSON Pointer into the
 * event or input. The client throws from `fatal`, and so does the server's writer. The checker returns from
 * it, and the stage then carries on with the most likely reading, so that one defect is reported once.
 */
export interface Report {
  fatal(code: FatalCode, rule: string, message: string, path?: string): void;
  warning(code: WarningCode | FatalCode, rule: string, message: string, path?: string): void;
  notice(code: NoticeCode, rule: string, message: string, path?: string): void;
}

/** Hands a value to the next stage. */
export type Emit<T> = (value: T) => void;

/** A peer's value as it appears in a message: quoted, escaped and short. */
export function quote(value: unknown, length = 80): string {
  const text = typeof value === "object" && value !== null ? "an object" : String(value);
  return JSON.stringify(text.length > length ? `${text.slice(0, length)}…` : text);
}

/**
 * Reports a mistake that released producers make. `lenient` is `false` where the user could have passed
 * the option, so the message names it, and undefined where there is no such option.
 */
export function tolerate(
  report: Report,
  lenient: boolean | undefined,
  code: FatalCode,
  rule: string,
  message: string,
  path?: string,
): void {
  if (lenient) report.warning(code === "invalid-event" ? "null-field" : code, rule, message, path);
  else
    report.fatal(
      code,
      rule,
      lenient === false ? `${message} To carry on, set lenient: true.` : message,
      path,
    );
}

/** The message of a `limit` error. */
export function overLimit(subject: string, name: string, limit: number, remedy = "Send less"): string {
  return `${subject} exceeds limits.${name} (${limit}). ${remedy}, or raise the limit.`;
}

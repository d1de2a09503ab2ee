// How a stage says what is wrong: the codes, the facts of a problem, and the callback that takes them.
import type { Family } from "@runwire/protocol/internal";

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
  | "call-restated"
  | "answered-by-agent"
  | "parent-not-assistant"
  | "role-mismatch"
  | "stop-failed"
  | "storage-failed"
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
  | "request-mended"
  | "reconnecting"
  | "part-upgraded"
  | "era-translated";

export type Code = FatalCode | WarningCode | NoticeCode;

/** What a stage knows of a fault. A reader that words it differently takes these, and never the message apart. */
export interface Problem<Kind extends Code = Code> {
  readonly code: Kind;
  readonly rule: string;
  /** What is wrong, as a sentence. */
  readonly fault: string;
  /** What the producer should do about it, as a sentence. */
  readonly fix?: string;
  readonly path?: string;
  /** The item at fault, where it is not the one that the event names. */
  readonly item?: { readonly family: Family; readonly id: string };
  /** The reader's option that would let the stream pass. */
  readonly option?: "lenient";
}

/**
 * How a stage says what it found. `rule` is an id such as `TEXT-1`, and `path` a JSON Pointer into the
 * event or input. The client throws from `fatal`, and so does the server's writer. The checker returns from
 * it, and the stage then carries on with the most likely reading, so that one defect is reported once.
 * `message` is for a client's user, and `problem` has its parts for any other reader.
 */
export interface Report {
  fatal(code: FatalCode, rule: string, message: string, path?: string, problem?: Problem): void;
  warning(
    code: WarningCode | FatalCode,
    rule: string,
    message: string,
    path?: string,
    problem?: Problem,
  ): void;
  notice(code: NoticeCode, rule: string, message: string, path?: string): void;
}

/** Hands a value to the next stage. */
export type Emit<T> = (value: T) => void;

/** A peer's value as it appears in a message: quoted, escaped and short. */
export function quote(value: unknown, length = 80): string {
  const text = typeof value === "object" && value !== null ? "an object" : String(value);
  return JSON.stringify(text.length > length ? `${text.slice(0, length)}…` : text);
}

function describeProblem({ fault, fix, option }: Pick<Problem, "fault" | "fix" | "option">): string {
  const message = fix ? `${fault} ${fix}` : fault;
  return option ? `${message} To carry on, set ${option}: true.` : message;
}

export function reportFatal(report: Report, problem: Problem<FatalCode>): void {
  report.fatal(problem.code, problem.rule, describeProblem(problem), problem.path, problem);
}

export function reportWarning(report: Report, problem: Problem<WarningCode | FatalCode>): void {
  report.warning(problem.code, problem.rule, describeProblem(problem), problem.path, problem);
}

/**
 * Reports a mistake that released producers make. `lenient` is `false` where the user could have passed
 * the option, so the problem names it, and undefined where there is no such option.
 */
export function tolerate(report: Report, lenient: boolean | undefined, problem: Problem<FatalCode>): void {
  // The only invalid event that is tolerated is one with a null, and the warning for that has its own code.
  const code = problem.code === "invalid-event" ? "null-field" : problem.code;
  if (lenient) reportWarning(report, { ...problem, code });
  else reportFatal(report, lenient === false ? { ...problem, option: "lenient" } : problem);
}

/** A `Report` that returns from `fatal`, so that the stage carries on, and that treats all three levels alike. */
export function collectProblems(take: (problem: Problem) => void): Report {
  function report(code: Code, rule: string, fault: string, path?: string, problem?: Problem): void {
    take(problem ?? { code, rule, fault, path });
  }
  return { fatal: report, warning: report, notice: report };
}

/** The words of a `limit` problem. */
export function limitWords(
  subject: string,
  name: string,
  limit: number,
  remedy = "Send less",
): Pick<Problem, "fault" | "fix"> {
  return { fault: `${subject} exceeds limits.${name} (${limit}).`, fix: `${remedy}, or raise the limit.` };
}

/** The message of a `limit` error. */
export function overLimit(subject: string, name: string, limit: number, remedy?: string): string {
  return describeProblem(limitWords(subject, name, limit, remedy));
}

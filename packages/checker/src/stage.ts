import type { Code, Report } from "@runwire/protocol/stream";

/** A `Report` that returns from `fatal`, so that the stage carries on. For a producer, all three levels are alike. */
export function collect(take: (code: Code, rule: string, message: string, path?: string) => void): Report {
  return { fatal: take, warning: take, notice: take };
}

/** A peer's text in a message, as `quote` writes it. */
export const QUOTED = /"(?:[^"\\]|\\.)*"/g;

/** A stage's message says what is wrong in its first sentence, and what to do in the rest. */
export function splitAdvice(message: string): [problem: string, advice: string] {
  const end = message.replace(QUOTED, (text) => "_".repeat(text.length)).indexOf(". ");
  return end < 0 ? [message, ""] : [message.slice(0, end + 1), message.slice(end + 2)];
}

import type { Interrupt, ResumeEntry } from "@runwire/protocol";
import { quote } from "@runwire/protocol/stream";
import { RunwireError } from "./error.js";

/** INT-7: a date that cannot be read never expires. */
export function isExpired({ expiresAt }: Interrupt, now: number = Date.now()): boolean {
  return Date.parse(expiresAt ?? "") <= now;
}

/** INT-3: every pending interrupt needs an entry, and an expired one can only be cancelled. */
export function requireAnswers(interrupts: readonly Interrupt[], resume: readonly ResumeEntry[] = []): void {
  const statuses = new Map(resume.map((entry) => [entry?.interruptId, entry?.status]));
  for (const interrupt of interrupts) {
    const status = statuses.get(interrupt.id);
    const subject = `Interrupt ${quote(interrupt.id)}`;
    if (status !== "resolved" && status !== "cancelled") {
      const message = `${subject} has no answer. Resume it as "resolved" or "cancelled".`;
      throw new RunwireError("unanswered-interrupt", message, { rule: "INT-3" });
    }
    if (status === "resolved" && isExpired(interrupt)) {
      const message = `${subject} has expired. Resume it as "cancelled".`;
      throw new RunwireError("expired-interrupt", message, { rule: "INT-3" });
    }
  }
}

// Helpers for reading interrupts and answering them.
import { isExpired } from "@runwire/core";
import type {
  Interrupt,
  Metadata,
  ResumeEntry,
  RunFinishedEvent,
  RunFinishedOutcome,
} from "../types/index.js";

type ResumeResponse =
  | { status: "resolved"; payload?: unknown; metadata?: Metadata }
  | { status: "cancelled"; metadata?: Metadata };

export function getRunOutcome(event: RunFinishedEvent): RunFinishedOutcome | undefined {
  return event.outcome;
}

export function isInterruptExpired(interrupt: Interrupt, now?: Date): boolean {
  return isExpired(interrupt, now?.getTime());
}

/** One entry for each interrupt, in their order. Throws unless `responses` has exactly their ids. */
export function buildResumeArray(
  interrupts: Interrupt[],
  responses: Record<string, ResumeResponse>,
): ResumeEntry[] {
  const ids = interrupts.map(({ id }) => id);
  const missing = ids.filter((id) => !Object.hasOwn(responses, id));
  const extra = Object.keys(responses).filter((id) => !ids.includes(id));
  if (missing.length > 0) throw new Error(`These interrupts have no response: ${missing.join(", ")}.`);
  if (extra.length > 0) throw new Error(`These responses have no interrupt: ${extra.join(", ")}.`);

  return ids.map((interruptId) => {
    const response = responses[interruptId] as ResumeResponse;
    const { status, metadata } = response;
    const payload = response.status === "resolved" ? response.payload : undefined;
    return { interruptId, status, ...(payload !== undefined && { payload }), ...(metadata && { metadata }) };
  });
}

// Small helpers that the writers of messages and of calls share.

/**
 * Makes the engine store a joined text as one piece. Each delta is otherwise a node of its own, many times
 * its size, for as long as the thread lives. Skipped where the copy would cost more than the deltas did.
 */
export function compact(text: unknown, deltas: number): void {
  if (typeof text === "string" && deltas > 8 && deltas * 256 > text.length) /^/.test(text);
}

/** The tag of an event, to spread into the message that it makes. */
export function tagOf({ subagentRunId }: { subagentRunId?: string }): { subagentRunId: string } | undefined {
  return subagentRunId === undefined ? undefined : { subagentRunId };
}

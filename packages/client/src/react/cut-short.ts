// Tells the answers that were stopped, or whose run failed, from those that the agent finished.
import { CUT_KEY } from "@runwire/core";
import { callsOf } from "@runwire/core/fold";
import type { Snapshot } from "../life/snapshot.js";

function endsShort({ status, outcome, error }: Snapshot): boolean {
  if (status === "failed" || status === "disconnected") return true;
  return status === "idle" && (outcome?.type === "cancelled" || (!outcome && error?.code === "aborted"));
}

/** The snapshot tells of the last turn only. `earlier` are the ids that this gave before that turn began. */
export function cutShortIn(snapshot: Snapshot, earlier: readonly string[]): string[] {
  const { messages, interrupts } = snapshot;
  const lastTurn = messages.findLastIndex(({ role }) => role === "user");
  // A message that asks was finished by an earlier run. It is the last if the answer's run has written nothing.
  const last = messages.at(-1);
  const isAsking = last && callsOf(last).some(({ id }) => interrupts.some((open) => open.toolCallId === id));
  const isCut = (id: string, index: number): boolean =>
    index < lastTurn
      ? earlier.includes(id)
      : index === messages.length - 1 && !isAsking && endsShort(snapshot);
  return messages
    .filter(
      ({ id, role, metadata }, index) => role === "assistant" && (metadata?.[CUT_KEY] || isCut(id, index)),
    )
    .map(({ id }) => id);
}

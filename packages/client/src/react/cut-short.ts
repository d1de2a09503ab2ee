// Tells the answers that were stopped, or whose run failed, from those that the agent finished.
import type { Snapshot } from "../life/snapshot.js";

/** In the metadata of a stored message that was open when its run ended. */
const CUT_KEY = "runwire.cut";

function endsShort({ status, outcome, error }: Snapshot): boolean {
  if (status === "failed" || status === "disconnected") return true;
  return status === "idle" && (outcome?.type === "cancelled" || (!outcome && error?.code === "aborted"));
}

/** The snapshot tells of the last turn only. `earlier` are the ids that this gave before that turn began. */
export function cutShortIn(snapshot: Snapshot, earlier: readonly string[]): string[] {
  const { messages } = snapshot;
  const lastTurn = messages.findLastIndex(({ role }) => role === "user");
  const isCut = (id: string, index: number): boolean =>
    index < lastTurn ? earlier.includes(id) : index === messages.length - 1 && endsShort(snapshot);
  return messages
    .filter(
      ({ id, role, metadata }, index) => role === "assistant" && (metadata?.[CUT_KEY] || isCut(id, index)),
    )
    .map(({ id }) => id);
}

// Joins the histories of two tabs that have both gone on from one save, as when a lease has run out.
import { isEqual } from "@runwire/core";
import type { Message } from "@runwire/protocol";

/** By the id of the user's message that begins each. What comes before the first has none. */
function turnsOf(messages: readonly Message[]): Map<string | undefined, Message[]> {
  let turn: Message[] = [];
  const turns = new Map<string | undefined, Message[]>([[undefined, turn]]);
  for (const message of messages) {
    if (message.role === "user") {
      turn = [];
      turns.set(message.id, turn);
    }
    turn.push(message);
  }
  return turns;
}

/** Each turn as the tab that changed it has it, and then the turns that only the other tab has made. */
export function mergeTurns(
  base: readonly Message[],
  ours: readonly Message[],
  theirs: readonly Message[],
): Message[] {
  const before = turnsOf(base);
  const merged = turnsOf(ours);
  for (const [id, turn] of turnsOf(theirs)) {
    if (isEqual(merged.get(id), before.get(id))) merged.set(id, turn);
  }
  return [...merged.values()].flat();
}

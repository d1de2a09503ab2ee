// Joins the histories of two tabs that have both gone on from one save, as when a lease has run out, or when
// both took it at once. A tab sees another's write a moment late, so it can write over one that it never read.
import { isEqual, isObject, randomId } from "@runwire/core";
import type { Message } from "@runwire/protocol";

/** Tabs hear of each other's writes well within this time, so a save need not name older ones. */
const CROSSING_TIME = 60_000;

/** The recent writes that a tab's thread has taken in. A save carries them, as each writer's latest time. */
export class Writes {
  #writer: string | undefined;
  #times: Record<string, unknown> = {};

  /** Notes a write by this tab, and gives what its save must carry. */
  add(): object {
    this.#writer ??= randomId();
    const time = Math.max(Date.now(), Number(this.#times[this.#writer] ?? 0) + 1);
    this.#times = { ...Object.fromEntries(this.#recent()), [this.#writer]: time };
    return this.#times;
  }

  /** Those that a save with these writes was made without. A save that names none replaces all. */
  missingFrom(theirs: unknown): [string, unknown][] {
    if (!isObject(theirs)) return [];
    return this.#recent().filter(([writer, time]) => Number(theirs[writer] ?? 0) < Number(time));
  }

  take(theirs: unknown, besides: [string, unknown][] = []): void {
    this.#times = { ...(isObject(theirs) && theirs), ...Object.fromEntries(besides) };
  }

  #recent(): [string, unknown][] {
    return Object.entries(this.#times).filter(([, time]) => Date.now() - Number(time) < CROSSING_TIME);
  }
}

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

/** Whether one copy of a turn was saved before the rest of the other had arrived. */
function isEarlier(turn: readonly Message[], other: readonly Message[] = []): boolean {
  return (
    turn.every(({ id }, index) => id === other[index]?.id) &&
    JSON.stringify(turn).length < JSON.stringify(other).length
  );
}

/**
 * Each turn as the tab that changed it has it, and then the turns that only the other tab has made. It gives
 * `theirs` itself if that lacks nothing.
 */
export function mergeTurns(
  base: readonly Message[],
  ours: readonly Message[],
  theirs: readonly Message[],
): readonly Message[] {
  const before = turnsOf(base);
  const merged = turnsOf(ours);
  const others = turnsOf(theirs);
  for (const [id, turn] of others) {
    const own = merged.get(id);
    if (isEqual(own, before.get(id)) && !isEarlier(turn, own)) merged.set(id, turn);
  }
  const lacksNothing = [...merged].every(([id, turn]) => isEqual(turn, others.get(id)));
  return lacksNothing && merged.size === others.size ? theirs : [...merged.values()].flat();
}

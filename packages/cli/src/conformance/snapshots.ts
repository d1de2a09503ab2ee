// What our lanes report of the snapshots that a thread hands out.
import type { Snapshot } from "@runwire/client";

type Node = Record<string, unknown>;

const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null;

/** A snapshot as JSON, which is how a fixture speaks of it. Its error is reported apart. */
export function viewOf({ error: _error, runId, outcome, ...fields }: Snapshot): Node {
  return { ...fields, runId: runId ?? null, outcome: outcome ?? null };
}

/** The dotted paths of the outermost objects that two values share. */
export function sharedPaths(before: unknown, after: unknown, path = ""): string[] {
  if (!isNode(before) || !isNode(after)) return [];
  if (before === after) return [path];
  return Object.keys(after).flatMap((key) =>
    sharedPaths(before[key], after[key], path ? `${path}.${key}` : key),
  );
}

/** Holds all that a thread hands out to what it promises of every run. */
export class Inspector {
  readonly faults: Set<string> = new Set();
  /** A frozen node cannot change, so it is looked at once however many snapshots hold it. */
  readonly #frozen = new WeakSet<object>();

  event(event: object): void {
    this.#visit(event, "event", false);
  }

  snapshot(snapshot: Snapshot, getters: Pick<Snapshot, "messages" | "state">): void {
    if (!Object.isFrozen(snapshot)) this.faults.add("the snapshot is not frozen");
    for (const [key, value] of Object.entries(viewOf(snapshot))) this.#visit(value, key, true);
    for (const key of ["messages", "state"] as const) {
      if (getters[key] !== snapshot[key]) this.faults.add(`thread.${key} is not the snapshot's object`);
    }
  }

  /** `isHeld`: the value is part of a snapshot, and so must be frozen. An event need not be. */
  #visit(value: unknown, path: string, isHeld: boolean): void {
    // JSON would hide it, but `in`, a spread and a deep comparison do not.
    if (value === undefined) this.faults.add(`${path} is undefined`);
    if (!isNode(value) || this.#frozen.has(value)) return;
    if (isHeld && Object.isFrozen(value)) this.#frozen.add(value);
    else if (isHeld) this.faults.add(`${path} is not frozen`);
    for (const key of Object.keys(value)) this.#visit(value[key], `${path}.${key}`, isHeld);
  }
}

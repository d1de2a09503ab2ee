// The application's changes to the state that the agent has not been sent. A `STATE_SNAPSHOT` wipes them out
// unawares, which only a stream that ends properly may do, so they are remembered by top-level key.
import { freeze, isEqual, isObject, type JsonObject, setOwn } from "@runwire/protocol/stream";

/** Values by key. An undefined one stands for a key that is removed. */
export type Changes = ReadonlyMap<string, unknown>;

function memberOf(state: unknown, key: string): unknown {
  return isObject(state) && Object.hasOwn(state, key) ? state[key] : undefined;
}

/** By top-level key, and compared by value. */
export function changesBetween(before: JsonObject, after: JsonObject): Changes {
  const keys = Object.keys({ ...before, ...after });
  const changed = keys.filter((key) => !isEqual(memberOf(before, key), memberOf(after, key)));
  return new Map(changed.map((key) => [key, memberOf(after, key)]));
}

export function withChanges(state: unknown, changes: Changes): unknown {
  if (changes.size === 0 || !isObject(state)) return state;
  const changed = { ...state };
  for (const [key, value] of changes) {
    if (value === undefined) delete changed[key];
    else setOwn(changed, key, value);
  }
  return freeze(changed);
}

interface Edit {
  readonly value: unknown;
  /** What the state has under the key unless a delta has changed it: the value, or what a snapshot put there. */
  readonly shown: unknown;
}

export class Edits {
  readonly #edits = new Map<string, Edit>();

  /** The application has given these keys the values that `state` has. */
  note(keys: Iterable<string>, state: unknown): void {
    for (const key of keys) {
      const value = memberOf(state, key);
      this.#edits.set(key, { value, shown: value });
    }
  }

  /** A snapshot has replaced the state. */
  noteSnapshot(before: unknown, after: unknown): void {
    const standing = this.standingIn(before);
    this.#edits.clear();
    for (const [key, value] of standing) this.#edits.set(key, { value, shown: memberOf(after, key) });
  }

  /** A key that a delta has changed since is the agent's, because the delta may build on the edit. */
  standingIn(state: unknown): Changes {
    const standing = [...this.#edits].filter(([key, { shown }]) => isEqual(memberOf(state, key), shown));
    return new Map(standing.map(([key, { value }]) => [key, value]));
  }

  /** The keys whose edits `state` holds. */
  keysIn(state: unknown): string[] {
    const held = [...this.#edits].filter(([key, { value }]) => isEqual(memberOf(state, key), value));
    return held.map(([key]) => key);
  }

  /** The state with the edits that snapshots have wiped out. */
  restore(state: unknown): unknown {
    const wiped = [...this.standingIn(state)].filter(([key, value]) => !isEqual(memberOf(state, key), value));
    return withChanges(state, new Map(wiped));
  }

  /** The stream is over and has left this state, so an edit that it lacks is gone for good. */
  settle(state: unknown): void {
    const keys = this.keysIn(state);
    this.clear();
    this.note(keys, state);
  }

  clear(): void {
    this.#edits.clear();
  }
}

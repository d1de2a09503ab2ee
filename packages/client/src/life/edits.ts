// The application's changes to the state that the agent has not been sent. A `STATE_SNAPSHOT` wipes them out
// unawares, which only a stream that ends properly may do, so they are remembered by top-level key.
import { type Changes, isEqual, memberOf, WHOLE_STATE, withChanges } from "@runwire/core";

interface Edit {
  readonly value: unknown;
  /** What the state has under the key unless a delta has changed it: the value, or what a snapshot put there. */
  readonly shown: unknown;
}

export class Edits {
  readonly #edits = new Map<string, Edit>();

  /** The application has given these keys the values that `state` has. */
  note(keys: Iterable<string>, state: unknown): void {
    for (const given of keys) {
      // Once the application has replaced the whole state, its further changes are part of that.
      const key = this.#edits.has(WHOLE_STATE) ? WHOLE_STATE : given;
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

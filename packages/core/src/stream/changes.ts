// Changes to a state by top-level key, which is how the application's edits and the agent's are kept apart.
import { freeze, isEqual, isObject, setOwn } from "./json.js";

/** The key that stands for all of a state, when it is or was no object and so has no keys to tell apart. */
export const WHOLE_STATE = "runwire.state";

/** Values by key. An undefined one stands for a key that is removed. */
export type Changes = ReadonlyMap<string, unknown>;

export function memberOf(state: unknown, key: string): unknown {
  if (key === WHOLE_STATE) return state;
  return isObject(state) && Object.hasOwn(state, key) ? state[key] : undefined;
}

/** By top-level key, and compared by value. */
export function changesBetween(before: unknown, after: unknown): Changes {
  const keys = isObject(before) && isObject(after) ? Object.keys({ ...before, ...after }) : [WHOLE_STATE];
  const changed = keys.filter((key) => !isEqual(memberOf(before, key), memberOf(after, key)));
  return new Map(changed.map((key) => [key, memberOf(after, key)]));
}

export function withChanges(state: unknown, changes: Changes): unknown {
  if (changes.has(WHOLE_STATE)) return changes.get(WHOLE_STATE);
  if (changes.size === 0 || !isObject(state)) return state;
  const changed = { ...state };
  for (const [key, value] of changes) {
    if (value === undefined) delete changed[key];
    else setOwn(changed, key, value);
  }
  return freeze(changed);
}

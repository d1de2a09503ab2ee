// Changes to a state by top-level key, which is how the application's edits and the agent's are kept apart.
import { freeze, isEqual, isObject, type JsonObject, setOwn } from "./json.js";

/** Values by key. An undefined one stands for a key that is removed. */
export type Changes = ReadonlyMap<string, unknown>;

export function memberOf(state: unknown, key: string): unknown {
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

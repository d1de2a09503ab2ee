// Changes deep inside JSON without touching the original, which may be frozen or belong to the application.
import { isObject } from "@runwire/core";

/** Gives a value's replacement, or `undefined` to remove it. `path` is its JSON Pointer. */
export type Change<V> = (value: V, path: string) => unknown;

/** Whether a step such as `source.type=url` holds of this value. */
function matches(value: unknown, condition: string): boolean {
  const [keys = "", expected] = condition.split("=");
  let found = value;
  for (const key of keys.split(".")) found = isObject(found) ? found[key] : undefined;
  return found === expected;
}

/**
 * Changes every value at `pattern`, a path such as `/messages/*` in which a star is any index. A step such
 * as `role=user` or `source.type=url` goes no deeper: it lets only the objects that match go on.
 *
 * Only what leads to a change is copied, so `root` itself comes back if there is none. What is absent, or has
 * not the shape that the pattern asks for, is passed over: judging it is the job of enforcement.
 */
export function edit<T, V = unknown>(root: T, pattern: string, change: Change<V>): T {
  const keys = pattern.split("/");

  function visit(value: unknown, depth: number, path: string): unknown {
    const key = keys[depth];
    if (key === undefined) return change(value as V, path);

    if (key.includes("=")) return matches(value, key) ? visit(value, depth + 1, path) : value;

    if (key === "*") {
      if (!Array.isArray(value)) return value;
      const items = value.map((item, index) => visit(item, depth + 1, `${path}/${index}`));
      if (items.every((item, index) => item === value[index])) return value;
      // A hole that was there before is malformed, and stays for enforcement to find (VER-8).
      return items.filter((item, index) => item !== undefined || value[index] === undefined);
    }

    if (!isObject(value) || value[key] === undefined) return value;
    const next = visit(value[key], depth + 1, `${path}/${key}`);
    if (next === value[key]) return value;
    // Spread defines properties, so a `__proto__` key stays data.
    const copy = { ...value, [key]: next };
    if (next === undefined) delete copy[key];
    return copy;
  }

  // The pattern begins with a slash, so its first key is empty.
  return visit(root, 1, "") as T;
}

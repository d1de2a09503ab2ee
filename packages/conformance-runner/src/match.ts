// Comparing JSON values and finding values in them.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** As in JSON, a key that holds `undefined` or is not enumerable is absent, and nothing is inherited. */
function member(value: unknown, key: string): unknown {
  const isMember = Array.isArray(value) ? /^\d+$/.test(key) : isRecord(value);
  return isMember && Object.prototype.propertyIsEnumerable.call(value, key)
    ? (value as Record<string, unknown>)[key]
    : undefined;
}

/** The first place where two values differ. `undefined` on either side means absent. */
export interface Difference {
  path: string;
  expected: unknown;
  actual: unknown;
}

/**
 * A subset matches objects on the keys named, and arrays element by element at the same length. In one,
 * `{ "$matches": pattern }` stands for any string that the pattern finds.
 */
export function difference(
  expected: unknown,
  actual: unknown,
  mode: "exact" | "subset",
  path = "",
): Difference | undefined {
  if (
    mode === "subset" &&
    typeof actual === "string" &&
    isRecord(expected) &&
    typeof expected.$matches === "string"
  ) {
    return new RegExp(expected.$matches).test(actual) ? undefined : { path, expected, actual };
  }
  let keys: Iterable<string>;
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    keys = Object.keys(expected);
  } else if (isRecord(expected) && isRecord(actual)) {
    keys = new Set([...Object.keys(expected), ...(mode === "exact" ? Object.keys(actual) : [])]);
  } else {
    return expected === actual ? undefined : { path, expected, actual };
  }
  for (const key of keys) {
    const found = difference(member(expected, key), member(actual, key), mode, path ? `${path}.${key}` : key);
    if (found) return found;
  }
  return undefined;
}

/** Follows a dotted path. A key that has dots of its own, as vendor prefixes do, is found too. */
export function lookUp(root: unknown, path: string): { value: unknown; hasParent: boolean } {
  const whole = member(root, path);
  if (whole !== undefined) return { value: whole, hasParent: true };
  let hasParent = !path.includes(".") && root !== undefined;
  // Any dot may be the one that ends the first key, so each is tried.
  for (const { index } of path.matchAll(/\./g)) {
    const child = member(root, path.slice(0, index));
    if (child === undefined) continue;
    const found = lookUp(child, path.slice(index + 1));
    if (found.value !== undefined) return found;
    hasParent ||= found.hasParent;
  }
  return { value: undefined, hasParent };
}

/**
 * A deep, unfrozen copy. Plain data is walked by hand, which is several times quicker than `structuredClone`,
 * shares strings instead of copying them, and sees through the proxies of reactive frameworks.
 */
export function copy<T>(value: T): T {
  try {
    return walk(value) as T;
  } catch {
    // A cycle overflows the stack.
    return structuredClone(value);
  }
}

function walk(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(walk);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return structuredClone(value);

  // Spread defines properties, so a `__proto__` key stays data, and assigning to it afterwards is safe.
  const result: Record<string, unknown> = { ...value };
  for (const key of Object.keys(result)) {
    const child = result[key];
    if (typeof child === "object" && child !== null) result[key] = walk(child);
  }
  return result;
}

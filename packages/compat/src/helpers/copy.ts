import { setOwn } from "@runwire/protocol/stream";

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

  // Spreading a frozen object is several times slower than this.
  const result: Record<string, unknown> = {};
  for (const key in value) setOwn(result, key, walk((value as Record<string, unknown>)[key]));
  return result;
}

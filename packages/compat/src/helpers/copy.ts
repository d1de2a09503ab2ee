// Deep copies, since nothing that a program holds may be shared with a run.
import { setOwn } from "@runwire/core";

type CopyOther = (value: unknown) => unknown;

/**
 * A deep, unfrozen copy. Plain data is walked by hand, which is several times quicker than `structuredClone`,
 * shares strings instead of copying them, and sees through the proxies of reactive frameworks.
 */
export function copy<T>(value: T): T {
  return copyWith(value, (other) => structuredClone(other));
}

/** A copy that the fold can freeze. Bytes and cycles cannot be, so they are marked as done. */
export function freezable<T>(value: T): T {
  return copyWith(value, (other) => Object.preventExtensions(structuredClone(other)));
}

/** `copyOther` takes whatever is not plain data. */
export function copyWith<T>(value: T, copyOther: CopyOther): T {
  try {
    return walk(value, copyOther) as T;
  } catch {
    // A cycle overflows the stack.
    return copyOther(value) as T;
  }
}

function walk(value: unknown, copyOther: CopyOther): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => walk(item, copyOther));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return copyOther(value);

  // Spreading a frozen object is several times slower than this.
  const result: Record<string, unknown> = {};
  for (const key in value) setOwn(result, key, walk((value as Record<string, unknown>)[key], copyOther));
  return result;
}

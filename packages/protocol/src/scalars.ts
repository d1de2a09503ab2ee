// What the generated guards and validators both call, so that they cannot disagree.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

// A search for a fault, because matching the whole grammar takes stack for each character.
const POINTER_FAULT = /^[^/]|~(?![01])/;

export function isPointer(value: unknown): boolean {
  return typeof value === "string" && !POINTER_FAULT.test(value);
}

export function isList(value: unknown, isItem: (item: unknown) => boolean): value is unknown[] {
  if (!Array.isArray(value)) return false;
  // Not `every`, which skips holes.
  for (let i = 0; i < value.length; i++) if (!isItem(value[i])) return false;
  return true;
}

/** Changes `value`, which is the validator's own copy. */
export function withoutNull<T extends Record<string, unknown>>(value: T, key: string): T {
  if (value[key] === null) delete value[key];
  return value;
}

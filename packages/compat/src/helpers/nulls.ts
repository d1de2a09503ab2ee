// Helps producers whose serializers write `null` for what is absent.
import { eventShape, inputShape, isObject, type Shape } from "@runwire/core";

/** A copy without the optional fields that are `null` (PROC-11). Free JSON and unknown keys stay as they are. */
export function omitOptionalNulls<T>(value: T, type: "Event" | "RunAgentInput"): T {
  return omit(type === "Event" ? eventShape : inputShape, value) as T;
}

function member<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function omit(shape: Shape | undefined, value: unknown): unknown {
  if (typeof shape !== "object") return value;
  if ("list" in shape) return Array.isArray(value) ? value.map((item) => omit(shape.list, item)) : value;
  if (!isObject(value)) return value;
  if ("tag" in shape) return omit(member(shape.variants, String(value[shape.tag])), value);
  if (!("fields" in shape)) return value;

  const result = { ...value };
  for (const [key, child] of Object.entries(value)) {
    // A shape marks an optional field by a `?` after its name.
    const optional = member(shape.fields, `${key}?`);
    const field = optional ?? member(shape.fields, key);
    if (optional && child === null) delete result[key];
    else if (field) result[key] = omit(field, child);
  }
  return result;
}

// A tool's input as JSON, with the values that a schema can make and JSON would change. The SDK runs an approved
// call only if it is given back the very input that it asked about.
import { isObject } from "@runwire/core";

/** Each object is wrapped with its kind, so that no data can be taken for a wrapper. */
export function toExact(value: unknown): unknown {
  if (value === undefined) return ["undefined"];
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (typeof value === "number" && !Number.isFinite(value)) return ["number", String(value)];
  if (value instanceof Date) return ["date", String(value.getTime())];
  if (value instanceof URL) return ["url", value.href];
  if (value instanceof Set) return ["set", ...[...value].map(toExact)];
  if (value instanceof Map) return ["map", ...[...value].map(toExact)];
  if (Array.isArray(value)) return ["array", ...value.map(toExact)];
  return isObject(value) ? ["object", ...Object.entries(value).map(toExact)] : value;
}

/** For what `toExact` gave and the server has kept. */
export function fromExact(exact: unknown): unknown {
  if (!Array.isArray(exact)) return exact;
  const [kind, ...items] = exact.map(fromExact);
  const entries = items as [string, unknown][];
  switch (kind) {
    case "bigint":
      return BigInt(String(items[0]));
    case "number":
      return Number(items[0]);
    case "date":
      return new Date(Number(items[0]));
    case "url":
      return new URL(String(items[0]));
    case "set":
      return new Set(items);
    case "map":
      return new Map(entries);
    case "array":
      return items;
    case "object":
      return Object.fromEntries(entries);
    default:
      return undefined;
  }
}

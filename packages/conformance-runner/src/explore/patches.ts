// JSON Patches that mostly fit the document at hand, with every operation and the corners of RFC 6902.
import jsonPatch, { type Operation } from "fast-json-patch";
import { isRecord } from "../match.js";
import { copyOf, type Json } from "./case.js";
import type { Random } from "./random.js";
import type { Values } from "./values.js";

interface Place {
  pointer: string;
  value: unknown;
}

const OPERATIONS = ["add", "add", "remove", "replace", "move", "copy", "test"] as const;
const BAD_INDICES = ["-", "-1", "00", "01", "1.0", "1e0", "+0", "", "length"];

function childOf(pointer: string, key: string | number): string {
  return `${pointer}/${jsonPatch.escapePathComponent(String(key))}`;
}

function placesIn(value: unknown, pointer = ""): Place[] {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [{ pointer, value }, ...children.flatMap(([key, child]) => placesIn(child, childOf(pointer, key)))];
}

/**
 * What the document probably is after the patch. It only steers the generator towards paths that exist, and no
 * lane is judged by it.
 */
export function patched(document: unknown, patch: unknown[]): unknown {
  try {
    const { newDocument } = jsonPatch.applyPatch(copyOf(document), copyOf(patch) as Operation[], true);
    // The library lets a value move into itself. To copy the cycle throws, as the patch should have.
    return copyOf(newDocument);
  } catch {
    return document;
  }
}

export class Patches {
  constructor(
    private readonly random: Random,
    private readonly values: Values,
    /** How often an operation is aimed beside the document. */
    private readonly misfit: number,
  ) {}

  for(document: unknown): Json[] {
    if (this.random.chance(0.03)) return [];
    let current = document;
    let lastPath = "";
    return this.random.several(1, this.random.pick([1, 2, 4]), () => {
      const places = placesIn(current);
      // To work on what was just written shows whether a copy still shares it with its source.
      const near = places.filter(({ pointer }) => pointer.startsWith(lastPath));
      const operation = this.operation(places, near.length > 0 && this.random.chance(0.4) ? near : places);
      current = patched(current, [operation]);
      lastPath = String(operation.path);
      return operation;
    });
  }

  private operation(places: Place[], targets: Place[]): Json {
    const op = this.random.pick(OPERATIONS);
    const { pointer, value } = this.existing(targets);
    switch (op) {
      case "add":
        return { op, path: this.destination(targets), value: this.values.json() };
      case "remove":
        return { op, path: pointer };
      case "replace":
        return { op, path: pointer, value: this.values.json() };
      case "test":
        return { op, path: pointer, value: this.random.chance(0.5) ? reordered(value) : this.nearly(value) };
      default:
        return { op, from: this.existing(places).pointer, path: this.destination(targets) };
    }
  }

  private existing(places: Place[]): Place {
    if (this.random.chance(this.misfit)) return { pointer: this.beside(places), value: null };
    // Most operations on the root would leave nothing for the next one to work on.
    const inner = places.length > 1 && this.random.chance(0.9) ? places.slice(1) : places;
    return this.random.pick(inner);
  }

  /** A place where a value can be put. */
  private destination(places: Place[]): string {
    if (this.random.chance(this.misfit)) return this.beside(places);
    const containers = places.filter(({ value }) => typeof value === "object" && value !== null);
    if (containers.length === 0 || this.random.chance(0.15)) return this.random.pick(places).pointer;
    const { pointer, value } = this.random.pick(containers);
    if (!Array.isArray(value)) return childOf(pointer, this.values.key());
    return childOf(pointer, this.random.chance(0.3) ? "-" : this.random.below(value.length + 1));
  }

  /** A pointer that just misses. */
  private beside(places: Place[]): string {
    const lists = places.filter(({ value }) => Array.isArray(value));
    const { pointer, value } = this.random.pick(lists.length > 0 && this.random.chance(0.5) ? lists : places);
    if (Array.isArray(value)) {
      const pastTheEnd = value.length + this.random.below(2);
      return childOf(pointer, this.random.chance(0.5) ? pastTheEnd : this.random.pick(BAD_INDICES));
    }
    const child = childOf(pointer, this.values.key());
    return this.random.chance(0.3) ? childOf(child, this.values.key()) : child;
  }

  /** A value that a loose comparison would take for this one. */
  private nearly(value: unknown): unknown {
    if (Array.isArray(value)) {
      return this.random.pick([value.toReversed(), value.slice(0, -1), [...value, null], { ...value }]);
    }
    if (isRecord(value)) {
      const fewer = Object.fromEntries(Object.entries(value).slice(1));
      const changed = Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [key, this.nearly(inner)]),
      );
      return this.random.pick([fewer, changed, { ...value, z: null }, Object.values(value)]);
    }
    if (typeof value === "string")
      return this.random.pick([value.toUpperCase(), `${value} `, Number(value) || 0]);
    return this.random.pick([String(value), Number(value), Boolean(value), null, {}]);
  }
}

/** An equal value whose keys are in another order. */
function reordered(value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).toReversed()) : value;
}

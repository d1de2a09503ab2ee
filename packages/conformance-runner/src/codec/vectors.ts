// The codec vectors, and how what a codec wrote differs from one.
import { readText } from "../files.js";
import { difference, isRecord } from "../match.js";

/** A valid event or input, which a codec must read and write back with the same meaning. */
export interface Vector {
  /** `Type`, `Type.field` or `Type.field:value`, or `Type:all` for one with every field. */
  name: string;
  kind: "event" | "input";
  value: unknown;
  /** By JSON Pointer, the values that mean the same as leaving that field out. */
  defaults: Record<string, unknown[]>;
  /** The simpler vectors that this one contains. A codec that refuses one of them refuses this one too. */
  buildsOn: string[];
  /** The newest version whose additions it holds. Absent if it has nothing newer than 1.0. */
  since?: string;
}

/** Reads a file of JSON Lines, as the proto generates it. */
export function loadVectors(file: string): Vector[] {
  return readText(file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Vector);
}

/** One place where a codec's output differs. `undefined` on either side means absent. */
export interface Change {
  path: string[];
  sent: unknown;
  written: unknown;
}

const isEqual = (a: unknown, b: unknown): boolean => difference(a, b, "exact") === undefined;

/** Every difference, apart from the order of keys and the defaults that were filled in or left out. */
export function changesOf({ value, defaults }: Vector, output: unknown): Change[] {
  function isDefault(path: string[], found: unknown): boolean {
    const meanings = defaults[`/${path.join("/")}`] ?? [];
    // A default that is an object, such as an outcome of success, can have an empty list filled in too.
    const bare = isRecord(found)
      ? Object.fromEntries(Object.entries(found).filter(([, member]) => !isEqual(member, [])))
      : found;
    return meanings.some(
      (meaning) => isEqual(meaning, found) || (!isEqual(meaning, {}) && isEqual(meaning, bare)),
    );
  }

  function compare(sent: unknown, written: unknown, path: string[]): Change[] {
    if (isRecord(sent) && isRecord(written)) {
      const [before, after] = [new Map(Object.entries(sent)), new Map(Object.entries(written))];
      const keys = new Set([...before.keys(), ...after.keys()]);
      return [...keys].flatMap((key) => compare(before.get(key), after.get(key), [...path, key]));
    }
    if (Array.isArray(sent) && Array.isArray(written) && sent.length === written.length) {
      return sent.flatMap((item, index) => compare(item, written[index], [...path, String(index)]));
    }
    const meansAbsent = (found: unknown): boolean => found === undefined || isDefault(path, found);
    return isEqual(sent, written) || (meansAbsent(sent) && meansAbsent(written))
      ? []
      : [{ path, sent, written }];
  }

  return compare(value, output, []);
}

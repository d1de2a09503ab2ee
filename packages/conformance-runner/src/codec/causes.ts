// Groups the vectors that a codec fails by what it does wrong.
import { isRecord } from "../match.js";
import type { Change, Vector } from "./vectors.js";

/** A vector that the codec refused, or wrote back with changes. */
export interface Failure {
  vector: Vector;
  /** What the codec wrote. */
  json?: string;
  /** Why it wrote nothing. */
  error?: string;
  changes: Change[];
}

/** One fault of a codec, with all the vectors that fail because of it. */
export interface CodecCause {
  harm: "wrong" | "rejected";
  /** What the codec does, such as "Loses null". */
  title: string;
  /** The types and fields to which it does that. */
  places: string[];
  /** The names of the vectors that fail because of it. */
  vectors: string[];
  smallest: Failure;
}

type Symptom = Pick<CodecCause, "harm" | "title"> & { place: string; key?: string; shownBy: Failure };

/** The values that a serialiser takes for "nothing", by their JSON. */
const EMPTY_VALUES = new Map([
  ["null", "null"],
  ['""', "an empty string"],
  ["0", "zero"],
  ["false", "false"],
  ["[]", "an empty list"],
  ["{}", "an empty object"],
]);

function changeTitle({ path, sent, written }: Change, all: Change[]): string {
  const spelling = (keys: string[]): string => keys.join("/").replace(/[_-]/g, "").toLowerCase();
  const isRenamed = all.some((other) => other.path !== path && spelling(other.path) === spelling(path));
  if (isRenamed) return "Respells a key";
  if (sent === undefined) return written === null ? "Writes null for an absent field" : "Adds a field";
  const empty = EMPTY_VALUES.get(JSON.stringify(sent));
  if (written === undefined) return `Loses ${empty ?? "a field"}`;
  if (empty) return `Changes ${empty}`;
  if (typeof sent === "number") return "Changes a number";
  if (typeof sent === "string") return "Changes a string";
  return Array.isArray(sent) && Array.isArray(written) ? "Changes the length of a list" : "Changes a value";
}

/** Within free JSON the keys are only samples, so the place is the field that the vector is about. */
function placeOf({ name, value }: Vector, { path }: Change): string {
  const [, subject, field] = /^(\w+\.(\w+))/.exec(name) ?? [];
  if (subject && path.includes(field as string)) return subject;
  const root = isRecord(value) && typeof value.type === "string" ? value.type : "input";
  return [root, ...path.filter((key) => !/^\d+$/.test(key))].join(".");
}

function refusalTitle({ name }: Vector, isRefused: (name: string) => boolean): string {
  const [subject = "", edge] = name.split(":");
  if (edge === undefined && subject.includes(".")) return "Refuses an optional field";
  if (edge === undefined) {
    return isRefused(`${name}:all`) ? "Refuses a type" : "Refuses a type without its optional fields";
  }
  if (edge === "all") return "Refuses fields together that it accepts one at a time";
  // Only free JSON has both of these, and a type for objects alone refuses all its other values.
  if (isRefused(`${subject}:list`) && isRefused(`${subject}:false`))
    return "Refuses free JSON that is no object";
  return edge.startsWith("is-")
    ? "Refuses a member of a closed set"
    : `Refuses a value: ${edge.replaceAll("-", " ")}`;
}

const sizeOf = ({ vector }: Failure): number => JSON.stringify(vector.value).length;

/** Wrong output comes first, since nobody is told of it. Then the causes with the most vectors do. */
export function causesOf(failures: readonly Failure[]): CodecCause[] {
  const byName = new Map(failures.map((failure) => [failure.vector.name, failure]));
  const foundations = ({ vector }: Failure): Failure[] =>
    vector.buildsOn.flatMap((name) => byName.get(name) ?? []);

  const isRefused = (name: string): boolean => byName.get(name)?.error !== undefined;

  /** What a simpler vector shows already is put down to that one. */
  function symptomsOf(failure: Failure): Symptom[] {
    const { vector, error, changes } = failure;
    const earlier = foundations(failure).flatMap(symptomsOf);
    if (error !== undefined) {
      const refusals = earlier.filter(({ harm }) => harm === "rejected");
      const place = vector.name.replace(/:.*/, "");
      return refusals.length > 0
        ? refusals
        : [{ harm: "rejected", title: refusalTitle(vector, isRefused), place, shownBy: failure }];
    }
    return changes.map((change): Symptom => {
      const title = changeTitle(change, changes);
      const key = change.path.at(-1);
      const atKey = earlier.filter((symptom) => symptom.harm === "wrong" && symptom.key === key);
      const known = atKey.find((symptom) => symptom.title === title) ?? atKey[0];
      return known ?? { harm: "wrong", title, place: placeOf(vector, change), key, shownBy: failure };
    });
  }

  const causes = new Map<string, CodecCause>();
  for (const failure of failures) {
    for (const { harm, title, place, shownBy } of symptomsOf(failure)) {
      const cause = causes.get(title) ?? { harm, title, places: [], vectors: [], smallest: shownBy };
      if (!cause.places.includes(place)) cause.places.push(place);
      if (cause.vectors.at(-1) !== failure.vector.name) cause.vectors.push(failure.vector.name);
      if (sizeOf(shownBy) < sizeOf(cause.smallest)) cause.smallest = shownBy;
      causes.set(title, cause);
    }
  }
  const rank = ({ harm }: CodecCause): number => (harm === "wrong" ? 0 : 1);
  return [...causes.values()].sort((a, b) => rank(a) - rank(b) || b.vectors.length - a.vectors.length);
}

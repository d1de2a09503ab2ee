// Emits gen/carried.ts: the fields that go from a chunk to an event, and from an event to a message or call.
import { carriedFieldsOf, chunkFieldsOf } from "../carried.js";
import type { Model } from "../model.js";
import { block, documented, literal, moduleOf, property } from "./text.js";

const listed = ([name, keys]: [string, string[]]): string => `${name}: [${keys.map(literal).join(", ")}],`;

export function emitCarried(model: Model): string {
  const chunks = chunkFieldsOf(model).map(
    ({ family, chunk: _, ...lists }) => `${property(family)}: ${block(Object.entries(lists).map(listed))},`,
  );
  const built = [...carriedFieldsOf(model)].map(
    ([type, targets]) => `${type}: ${block([...targets].map(listed))},`,
  );
  return moduleOf([
    documented(
      "By family: the keys of a chunk that go to the event of each role. A later chunk may only repeat those in `fixed`.",
      `export const CHUNK_FIELDS = ${block(chunks)} as const;`,
    ),
    documented(
      "By event type, and then by a message's role or `call`: the keys that the event sets there.",
      `export const CARRIED_FIELDS: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>> = ${block(built)};`,
    ),
  ]);
}

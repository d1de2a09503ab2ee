// Most of a stream is deltas that differ from the one before only in their text and their time. The stages would
// give each the verdict of the first, so the others go straight to the fold.
import { type Emit, type ExpandedEvent, isObject, type JsonObject } from "@runwire/core";
import type { Diagnostics } from "../diagnostics.js";

function repeats(value: unknown, first: JsonObject, keys: readonly string[]): boolean {
  if (!isObject(value) || typeof value.delta !== "string") return false;
  let count = 0;
  for (const key in value) {
    if (key !== keys[count++]) return false;
    if (key === "delta") continue;
    if (key === "timestamp" ? !Number.isSafeInteger(value[key]) : value[key] !== first[key]) return false;
  }
  return count === keys.length;
}

/** `connect` makes the stages, which must change no delta that they pass and look at the text of none. */
export function skippingRepeats<Stages extends { push: Emit<unknown> }>(
  emit: Emit<ExpandedEvent>,
  report: Diagnostics,
  connect: (emit: Emit<ExpandedEvent>) => Stages,
): Stages {
  let passed: unknown;
  /** The last event, if it was a delta that the stages passed as it came and without a word. */
  let first: JsonObject | undefined;
  let keys: readonly string[] = [];
  const stages = connect((event) => {
    passed = event;
    emit(event);
  });
  function push(value: unknown): void {
    if (first && repeats(value, first, keys)) return emit(value as ExpandedEvent);
    // It is copied now, because a listener may change it.
    const delta = isObject(value) && typeof value.delta === "string" ? { ...value } : undefined;
    const { count } = report;
    first = undefined;
    stages.push(value);
    if (!delta || passed !== value || report.count !== count) return;
    first = delta;
    keys = Object.keys(delta);
  }
  return { ...stages, push };
}

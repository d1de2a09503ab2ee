// What the explorer sends to lanes: the part of a fixture that is not expectation or prose.
import type { Fixture } from "../fixture.js";
import { isRecord } from "../match.js";

export type Case = Pick<Fixture, "client" | "input" | "before" | "stream">;

/** An event or a part of one. It is not typed, because it may be malformed on purpose. */
export type Json = Record<string, unknown>;

/** The values of `maxProtocolVersion` that are tried, oldest first. Each turns on the shims of the later ones too. */
export const ERAS: readonly string[] = ["0.0.39", "0.0.45", "0.0.57"];

export function typeOf(event: unknown): string {
  return isRecord(event) && typeof event.type === "string" ? event.type : "";
}

/** The stream of each request, in order. */
export function streamsOf({ before = [], stream }: Case): unknown[][] {
  return [...before.map((run) => run.stream), stream];
}

export function isTerminal(event: unknown): boolean {
  return typeOf(event) === "RUN_FINISHED" || typeOf(event) === "RUN_ERROR";
}

/** A deep copy as it would come off the wire, so with no key that holds `undefined`. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** A copy without the parts of the set-up that are empty. */
export function tidy({ client, input, before, stream }: Case): Case {
  const setUp = Object.entries(copyOf({ client, input, before }) as Record<string, object>);
  return {
    ...Object.fromEntries(setUp.filter(([, part]) => Object.keys(part).length > 0)),
    stream: copyOf(stream),
  };
}

// An absence holds of anything misspelt, so a kill that turns some other assertion red says nothing for it.
import type { Fixture, KillResult } from "@runwire/conformance-runner";
import { named } from "../../../packages/conformance-runner/src/kills/proof.js";
import { readSource } from "./source.js";

const PATHS = [
  "eventTypesAbsent",
  "eventAbsentPaths",
  "messageAbsentPaths",
  "stateAbsentPaths",
  "requestAbsentPaths",
] as const;

/** Whether a client could come by this key or type: the protocol has it, or the fixture gives it. */
function isKnown(name: string, { input, before, stream, response }: Fixture): boolean {
  const given = JSON.stringify([input, before, stream, response]);
  const words = given.split(/[^\w$-]+/);
  return (
    /^\d+$/.test(name) ||
    words.includes(name) ||
    given.includes(JSON.stringify(name)) ||
    readSource("packages/protocol/src/gen/schema.json").includes(JSON.stringify(name))
  );
}

/** What the fixture says is absent, and its own kills do not show could be present. */
export function checkAbsences(fixture: Fixture, results: KillResult[]): KillResult["problems"] {
  const expected = { ...fixture.expect, ...fixture.expectRunwire };
  const red = results.flatMap(({ assertions }) => named(assertions, "failed"));
  const unproven = [...PATHS, "errorOmits" as const]
    .filter((key) => expected[key] !== undefined && !red.includes(key))
    .map(
      (key) => `no kill of this fixture turns ${key} red. Check its spelling, or add a kill under "further"`,
    );
  // One path that goes red would hide a misspelt one beside it.
  const misspelt = PATHS.flatMap((key) => (red.includes(key) ? (expected[key] ?? []) : []))
    .filter((path) => !isKnown(path.slice(path.lastIndexOf(".") + 1), fixture))
    .map((path) => `"${path}" is always absent: neither the protocol nor the fixture has that name`);
  return [...unproven, ...misspelt].map((message) => ({ code: "never-red", message }));
}

// A fatal fixture's pair: the same stream less its one defect. Anyone can reject a stream unread, so a
// rejection counts only from a lane that consumes the pair.
import jsonPatch, { type Operation } from "fast-json-patch";
import { messageOf, type SchemaProblem, schemaProblems } from "./files.js";
import { type Fixture, fixtureSchema } from "./fixture.js";

/** The pair as a fixture of its own. It keeps the name, so that a lane cannot tell the two apart by it. */
export function pairOf(fixture: Fixture): Fixture | undefined {
  const {
    pair,
    permitted: _permitted,
    expectRunwire: _ours,
    expectOverrides: _overrides,
    ...fatal
  } = fixture;
  if (!pair) return undefined;
  const mend = structuredClone(pair.mend) as unknown as Operation[];
  const { newDocument } = jsonPatch.applyPatch(structuredClone(fatal), mend, true);
  return { ...newDocument, expect: pair.expect };
}

/** Why the fixture's pair cannot be run, if it has one and it cannot. */
export function pairProblem(fixture: Fixture): Pick<SchemaProblem, "key" | "message"> | undefined {
  if (!fixture.pair) return undefined;
  if (fixture.expect.outcome !== "failed") return { key: "pair", message: "only a fatal fixture has a pair" };
  if (fixture.pair.expect.outcome !== "completed") {
    return { key: "pair.expect.outcome", message: "a pair has no defect, so it completes" };
  }
  try {
    const problem = schemaProblems(fixtureSchema, pairOf(fixture)).find(({ isUnknownKey }) => !isUnknownKey);
    return problem && { key: "pair.mend", message: `it spoils ${problem.key}: ${problem.message}` };
  } catch (error) {
    // The library's further lines print the whole fixture.
    return { key: "pair.mend", message: messageOf(error).replace(/\n.*/s, "") };
  }
}

// Reads the older format of a fixture, which wrote its kill out under `mutation` and did not name it in `proof`.
import { z } from "zod";
import { CorpusError, schemaProblems } from "./files.js";
import type { Kill } from "./kills/load.js";
import { isRecord } from "./match.js";

const text = z.string().min(1);

/** Its other keys are those of a `proof`, and are checked as such. */
const mutationSchema = z.looseObject({
  edits: z.array(z.object({ file: text, find: text, replace: z.string() })).min(1),
  blunt: text.optional(),
});

/** A file's JSON in today's format, and the kills that were taken out of it. They are named after the fixture. */
export function migrate(file: string, value: unknown): { value: unknown; kills?: Kill[] } {
  // Beside a `proof`, it is left for the corpus check to refuse as an unknown key.
  if (!isRecord(value) || value.mutation === undefined || value.proof !== undefined) return { value };
  const [problem] = schemaProblems(z.object({ mutation: mutationSchema }), value);
  if (problem) throw new CorpusError("invalid-fixture", file, problem.key, problem.message);

  const { mutation, ...fixture } = value;
  const { edits, blunt, ...claim } = mutationSchema.parse(mutation);
  const kills = edits.map((edit, index) => ({
    ...edit,
    blunt,
    name: `${fixture.name}#${index + 1}`,
    definedIn: file,
  }));
  return { value: { ...fixture, proof: { ...claim, kills: kills.map(({ name }) => name) } }, kills };
}

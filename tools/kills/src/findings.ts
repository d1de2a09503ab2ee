// Reads conformance/findings/, and any other folder of JSON files that the era check needs.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const text = z.string().trim().min(1);

const findingSchema = z.strictObject({
  shim: text,
  reason: text,
  fixture: text,
  shadow: z.array(z.strictObject({ file: text, find: z.string().min(1), replace: z.string() })).min(1),
  test: text,
});

/** The claim that no stream can reach a row of the shim table, and what it takes to prove that. */
export type Finding = z.infer<typeof findingSchema> & { file: string };

export const loadFindings = (folder: string): Finding[] => loadFolder(folder, findingSchema, "a finding");

/** Each JSON file in the folder, with its name. `kind` is what an error calls such a file. */
export function loadFolder<T>(folder: string, schema: z.ZodType<T>, kind: string): (T & { file: string })[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  return files.sort().map((file) => {
    try {
      const json = JSON.parse(readFileSync(join(folder, file), "utf8").replace(/^\uFEFF/, ""));
      return { ...schema.parse(json), file };
    } catch (error) {
      const causes =
        error instanceof z.ZodError ? error.issues.map((i) => `${i.path.join(".")} ${i.message}`) : [error];
      throw new Error(`${join(folder, file)} is not ${kind}: ${causes.join("; ")}`);
    }
  });
}

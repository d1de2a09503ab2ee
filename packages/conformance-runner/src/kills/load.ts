// Named kills: changes to a client's source, each defined once, in one file for each source file.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { CorpusError, messageOf, readJson, schemaProblems } from "../files.js";
import type { Edit } from "./edits.js";

const text = z.string().min(1);

const killSchema = z.strictObject({
  find: text,
  replace: z.string(),
  /** For a client whose kills the fixtures do not name: those that must go red. Default: they are searched for. */
  fixtures: z.array(text).min(1).optional(),
  /** Why the edit has to harm a plain conformant run too. */
  blunt: text.optional(),
});

const killFileSchema = z.strictObject({ file: text, kills: z.record(text, killSchema) });

export interface Kill extends Edit, z.infer<typeof killSchema> {
  name: string;
  /** The kill file that defines it. */
  definedIn: string;
}

/** By name. A name says nothing of its file, so a kill can follow its code without a change to any fixture. */
export type Kills = ReadonlyMap<string, Kill>;

function killFiles(dir: string): string[] {
  try {
    return readdirSync(dir, { recursive: true, encoding: "utf8" })
      .filter((path) => /(^|[\\/])[^.\\/][^\\/]*\.json$/i.test(path))
      .sort()
      .map((path) => join(dir, path));
  } catch (error) {
    throw new CorpusError("unreadable", dir, "", `is not a folder of kills (${messageOf(error)})`);
  }
}

function loadKillFile(path: string): Kill[] {
  const value = readJson(path);
  const [problem] = schemaProblems(killFileSchema, value);
  if (problem) throw new CorpusError("invalid-list", path, problem.key, problem.message);
  const { file, kills } = value as z.infer<typeof killFileSchema>;
  return Object.entries(kills).map(([name, kill]) => ({ ...kill, name, file, definedIn: path }));
}

/** Reads every `*.json` under `dir`, at any depth. Throws only `CorpusError`. */
export function loadKills(dir: string): Kills {
  const kills = new Map<string, Kill>();
  for (const kill of killFiles(dir).flatMap(loadKillFile)) {
    const refuse = (reason: string): CorpusError =>
      new CorpusError("invalid-list", kill.definedIn, `kills.${kill.name}`, reason);
    const other = kills.get(kill.name);
    if (other) throw refuse(`is also defined in ${other.definedIn}`);
    if (kill.find === kill.replace) throw refuse("changes nothing");
    kills.set(kill.name, kill);
  }
  return kills;
}

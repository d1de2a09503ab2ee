// Loads a folder of fixtures.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CorpusError, messageOf, readJson, schemaProblems } from "./files.js";
import { type Fixture, fixtureSchema } from "./fixture.js";
import { pairProblem } from "./pair.js";

export interface CorpusEntry {
  file: string;
  fixture: Fixture;
}

export interface Corpus {
  /** The folder that holds the fixture files. */
  dir: string;
  entries: readonly CorpusEntry[];
}

/** Unknown keys pass here, so that another SDK's fixtures run. The gate refuses them. */
function loadFixture(file: string): Fixture {
  const value = readJson(file);
  const problem = schemaProblems(fixtureSchema, value).find(({ isUnknownKey }) => !isUnknownKey);
  if (problem) throw new CorpusError("invalid-fixture", file, problem.key, problem.message);
  const fixture = value as Fixture;
  const unusable = pairProblem(fixture);
  if (unusable) throw new CorpusError("invalid-fixture", file, unusable.key, unusable.message);
  return fixture;
}

/** Hidden files and `*.schema.json` are passed over: editors leave the first, and read the second. */
function fixtureFiles(dir: string): string[] {
  try {
    return readdirSync(dir)
      .filter((name) => /^[^.].*(?<!\.schema)\.json$/i.test(name))
      .sort()
      .map((name) => join(dir, name));
  } catch (error) {
    throw new CorpusError("unreadable", dir, "", `is not a folder of fixtures (${messageOf(error)})`);
  }
}

/** Reads every `*.json` of `folder/streams`, or else of `folder`. Throws only `CorpusError`. */
export function loadCorpus(folder: string): Corpus {
  const dir = existsSync(join(folder, "streams")) ? join(folder, "streams") : folder;
  const files = new Map<string, string>();
  const entries = fixtureFiles(dir).map((file): CorpusEntry => {
    const fixture = loadFixture(file);
    const other = files.get(fixture.name);
    if (other) throw new CorpusError("invalid-fixture", file, "name", `is also the name in ${other}`);
    files.set(fixture.name, file);
    return { file, fixture };
  });
  if (entries.length === 0) throw new CorpusError("no-fixtures", dir, "", "holds no *.json fixture");
  return { dir, entries };
}

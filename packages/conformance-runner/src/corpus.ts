// Loads a folder of fixtures.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { CorpusError, messageOf, readJson, readText, schemaProblems } from "./files.js";
import { type Fixture, fixtureSchema, kinds } from "./fixture.js";
import type { Kill } from "./kills/load.js";
import { migrate } from "./migrate.js";
import { pairProblem } from "./pair.js";

export interface CorpusEntry {
  file: string;
  fixture: Fixture;
  /** Kills that this file defines, beside those of a kills folder. */
  kills?: readonly Kill[];
}

/** The fixtures of one folder, as `loadCorpus` reads them. */
export interface Corpus {
  /** The folder that holds the fixture files. */
  dir: string;
  entries: readonly CorpusEntry[];
  /** The names of fixtures that it once had, which a known-failing list may still hold. */
  retired?: readonly string[];
}

/** Unknown keys pass here, so that another SDK's fixtures run. The gate refuses them. */
function loadEntry(file: string): CorpusEntry {
  const { value, kills } = migrate(file, readJson(file));
  const problem = schemaProblems(fixtureSchema, value).find(({ isUnknownKey }) => !isUnknownKey);
  if (problem) throw new CorpusError("invalid-fixture", file, problem.key, problem.message);
  const fixture = value as Fixture;
  const unusable = pairProblem(fixture);
  if (unusable) throw new CorpusError("invalid-fixture", file, unusable.key, unusable.message);
  return { file, fixture, kills };
}

const isKind = (name: string): boolean => kinds.some((kind) => kind === name);

/**
 * Hidden files and `*.schema.json` are passed over: editors leave the first, and read the second. So is any
 * folder but that of a kind, since kills and other JSON can lie beside the fixtures.
 */
function fixtureFiles(dir: string, isInKind = isKind(basename(dir))): string[] {
  try {
    return readdirSync(dir, { withFileTypes: true })
      .flatMap((entry) => {
        const path = join(dir, entry.name);
        if (entry.name.startsWith(".")) return [];
        if (entry.isDirectory() && (isInKind || isKind(entry.name))) return fixtureFiles(path, true);
        return /(?<!\.schema)\.json$/i.test(entry.name) ? path : [];
      })
      .sort();
  } catch (error) {
    throw new CorpusError("unreadable", dir, "", `is not a folder of fixtures (${messageOf(error)})`);
  }
}

/** The names in a file that has one on each line, and comments after `#`. */
export function namesIn(file: string): string[] {
  return readText(file)
    .split("\n")
    .map((line) =>
      line
        .replace(/#.*/, "")
        .trim()
        .replace(/\.json$/, ""),
    )
    .filter(Boolean);
}

/** Reads the `*.json` files of `folder/streams`, or else of `folder`. Throws only `CorpusError`. */
export function loadCorpus(folder: string): Corpus {
  const dir = existsSync(join(folder, "streams")) ? join(folder, "streams") : folder;
  const files = new Map<string, string>();
  const entries = fixtureFiles(dir).map((file): CorpusEntry => {
    const entry = loadEntry(file);
    const other = files.get(entry.fixture.name);
    if (other) throw new CorpusError("invalid-fixture", file, "name", `is also the name in ${other}`);
    files.set(entry.fixture.name, file);
    return entry;
  });
  if (entries.length === 0) throw new CorpusError("no-fixtures", dir, "", "holds no *.json fixture");
  const retired = join(dir, "RETIRED.txt");
  return { dir, entries, ...(existsSync(retired) && { retired: namesIn(retired) }) };
}

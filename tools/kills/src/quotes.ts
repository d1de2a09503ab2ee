// Checks the named kills against the source and the corpus, without running anything.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Fixture } from "@runwire/conformance-runner";
import { linesOf } from "../../../packages/conformance-runner/src/kills/edits.js";
import type { Kills } from "../../../packages/conformance-runner/src/kills/load.js";
import { claimsOf } from "../../../packages/conformance-runner/src/kills/proof.js";
import { applyEdits, ROOT, readSource, StaleEdit } from "./source.js";

function* staleQuotes(kills: Kills): Generator<string> {
  for (const kill of kills.values()) {
    try {
      applyEdits([kill]);
    } catch (error) {
      if (!(error instanceof StaleEdit)) throw error;
      yield `${relative(ROOT, kill.definedIn)}: ${kill.name}: ${error.message}`;
    }
  }
}

function* unmatchedNames(kills: Kills, fixtures: readonly Fixture[]): Generator<string> {
  const unused = new Map(kills);
  for (const fixture of fixtures) {
    for (const name of claimsOf(fixture).flatMap((claim) => claim.kills)) {
      unused.delete(name);
      if (!kills.has(name)) yield `${fixture.name}: no kill is named ${name}`;
    }
  }
  for (const { name, definedIn } of unused.values()) {
    yield `${relative(ROOT, definedIn)}: ${name}: no fixture names this kill`;
  }
}

/** Whoever changes a line has to mend every kill that quotes it. */
const MAX_QUOTES = 3;

function* crowdedLines(kills: Kills): Generator<string> {
  const byLine = new Map<string, string[]>();
  for (const { name, file, find } of kills.values()) {
    if (!existsSync(join(ROOT, file))) continue;
    const [first] = linesOf(find, readSource(file));
    if (first === undefined) continue;
    for (const [offset, part] of find.split("\n").entries()) {
      if (part.trim() === "") continue;
      const line = `${file}:${first + offset}`;
      byLine.set(line, [...(byLine.get(line) ?? []), name]);
    }
  }
  for (const [line, names] of byLine) {
    if (names.length > MAX_QUOTES)
      yield `${line} is quoted by more than ${MAX_QUOTES} kills: ${names.join(", ")}`;
  }
}

/** One line for each fault. */
export function checkQuotes(kills: Kills, fixtures: readonly Fixture[]): string[] {
  return [...staleQuotes(kills), ...crowdedLines(kills), ...unmatchedNames(kills, fixtures)];
}

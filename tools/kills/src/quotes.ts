// Checks the named kills against the source and the corpus, without running anything.
import { relative } from "node:path";
import type { Fixture } from "@runwire/conformance-runner";
import type { Kills } from "../../../packages/conformance-runner/src/kills/load.js";
import { claimsOf } from "../../../packages/conformance-runner/src/kills/proof.js";
import { applyEdits, ROOT, StaleEdit } from "./source.js";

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

/** One line for each fault. */
export function checkQuotes(kills: Kills, fixtures: readonly Fixture[]): string[] {
  return [...staleQuotes(kills), ...unmatchedNames(kills, fixtures)];
}

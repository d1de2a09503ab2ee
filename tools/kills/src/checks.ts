// What a mutant is tried against: the fixtures, and the client's tests of what no fixture may demand.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Fixture } from "@runwire/conformance-runner";
import { expect } from "vitest";
import { casesOf, colourOf } from "./replay.js";
import { createSandbox, type Sandbox } from "./sandbox.js";
import { ROOT } from "./source.js";

type Colour = Awaited<ReturnType<typeof colourOf>>;

export interface Check {
  /** A fixture has one check for each encoding, under one name. */
  name: string;
  isFixture: boolean;
  run(sandbox: Sandbox): Promise<Colour>;
}

const CLIENT_TESTS = "packages/client/test/beyond-corpus";

export function fixtureChecks(fixtures: readonly Fixture[]): Check[] {
  return casesOf(fixtures).map((item) => ({
    name: item.fixture.name,
    isFixture: true,
    run: (sandbox) => colourOf(sandbox, item),
  }));
}

type Tests = Map<string, () => Promise<void>>;

const loaded = new WeakMap<Sandbox, Tests>();

/** Loads the test files into the sandbox, so that they import its client, and collects their tests. */
function testsIn(sandbox: Sandbox): Tests {
  const known = loaded.get(sandbox);
  if (known) return known;
  const tests: Tests = new Map();
  const each = (rows: unknown[]) => (name: string, run: (...row: unknown[]) => Promise<void>) => {
    for (const [index, row] of rows.entries()) tests.set(`${name} #${index + 1}`, () => run(...[row].flat()));
  };
  sandbox.provide("vitest", { expect, test: Object.assign(tests.set.bind(tests), { each }) });
  for (const file of readdirSync(join(ROOT, CLIENT_TESTS))) {
    if (file.endsWith(".test.ts")) sandbox.load(`./${CLIENT_TESTS}/${file}`);
  }
  loaded.set(sandbox, tests);
  return tests;
}

export function testChecks(): Check[] {
  return [...testsIn(createSandbox()).keys()].map((name) => ({
    name,
    isFixture: false,
    async run(sandbox: Sandbox): Promise<Colour> {
      try {
        await sandbox.run(testsIn(sandbox).get(name) as () => Promise<void>);
        return "green";
      } catch (error) {
        return (error as Error | undefined)?.name === "AssertionError" ? "red" : "broken";
      }
    },
  }));
}

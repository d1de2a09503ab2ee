// The era check: each row of the shim table must be shown by fixtures, or proved unreachable by a finding.
import type { Fixture } from "@runwire/conformance-runner";
import { coverageOf, without } from "./coverage.js";
import { type EraFixture, faultOf } from "./era-fixtures.js";
import { refuteTest } from "./finding-test.js";
import type { Finding } from "./findings.js";
import { type Case, casesOf, colourOf } from "./replay.js";
import { faultOfHeading, rowsOf, type Table } from "./rows.js";
import { createSandbox, type Sandbox } from "./sandbox.js";
import { applyEdits, type Overlay, StaleEdit } from "./source.js";

export interface RowResult {
  shim: string;
  status: "covered" | "unreachable" | "failed";
  message: string;
}

/** What the rows are held to. */
export interface Evidence {
  fixtures: readonly Fixture[];
  eraFixtures: readonly EraFixture[];
  findings: readonly Finding[];
}

/**
 * The fixtures that are green in `whole` and `colours` in `changed`. One that is red anyway proves nothing
 * by being red.
 */
async function turned(
  whole: Sandbox,
  changed: Sandbox,
  cases: Case[],
  ...colours: string[]
): Promise<string[]> {
  const names = new Set<string>();
  for (const item of cases) {
    if (colours.includes(await colourOf(changed, item)) && (await colourOf(whole, item)) === "green") {
      names.add(item.fixture.name);
    }
  }
  return [...names];
}

/** Why the finding does not hold, if it does not. */
async function refute(finding: Finding, all: Case[], overlay: Overlay): Promise<string | undefined> {
  const { shim, fixture, test } = finding;
  const whole = createSandbox(overlay);
  const reached = await turned(whole, without(shim, overlay), all, "red", "broken");
  if (reached.length > 0)
    return `the row is reachable: without it, ${reached.join(", ")} fails. Delete the finding`;

  const cases = all.filter((item) => item.fixture.name === fixture);
  if ((await turned(whole, whole, cases, "green")).length === 0)
    return `no green fixture is named ${fixture}`;

  let unshadowed: Overlay;
  try {
    unshadowed = applyEdits(finding.shadow, overlay);
  } catch (error) {
    if (error instanceof StaleEdit) return error.message;
    throw error;
  }
  // Otherwise any edit that breaks the fixture would pass for the stage that shadows the row.
  if ((await turned(whole, createSandbox(unshadowed), cases, "red", "broken")).length > 0) {
    return `${fixture} fails with the shadowing stage alone disabled, so the row does not take its place`;
  }
  if ((await turned(whole, without(shim, unshadowed), cases, "red")).length === 0) {
    return `${fixture} does not go red with both the row and the shadowing stage disabled`;
  }
  return refuteTest(test, shim);
}

/** One result for each row and each finding, and one for each era fixture that is red as it stands. */
export async function checkRows(
  { fixtures, eraFixtures, findings }: Evidence,
  overlay: Overlay = new Map(),
): Promise<RowResult[]> {
  const whole = createSandbox(overlay);
  const table = rowsOf(whole.load<Table>("@runwire/shims"));
  const cases = casesOf(fixtures);

  const results: RowResult[] = [];
  const green: EraFixture[] = [];
  for (const fixture of eraFixtures) {
    const fault = faultOf(whole, fixture);
    if (fault) results.push({ shim: `eras/${fixture.file}`, status: "failed", message: fault });
    else green.push(fixture);
  }
  for (const row of table) {
    const fault = faultOfHeading(row, table);
    if (fault) results.push({ shim: row.name, status: "failed", message: fault });
    else if (!findings.some(({ shim }) => shim === row.name)) {
      results.push({ shim: row.name, ...(await coverageOf(row, cases, green, overlay)) });
    }
  }
  for (const finding of findings) {
    const known = table.some(({ name }) => name === finding.shim);
    const fault = known ? await refute(finding, cases, overlay) : "the shim table has no such row";
    const proof = `shadowed, as ${finding.fixture} proves`;
    const status = fault ? "failed" : "unreachable";
    results.push({ shim: finding.shim, status, message: `finding ${finding.file}: ${fault ?? proof}` });
  }
  return results;
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Fixture } from "@runwire/conformance-runner";
import type { Shim } from "@runwire/shims";
import type { Finding } from "./findings.js";
import { type Case, casesOf, colourOf } from "./replay.js";
import { createSandbox, type Sandbox } from "./sandbox.js";
import { applyEdits, type Overlay, ROOT, StaleEdit } from "./source.js";

export interface GateResult {
  shim: string;
  status: "covered" | "unreachable" | "failed";
  message: string;
}

function tableOf(sandbox: Sandbox): Shim[] {
  return sandbox.load<{ shims: Shim[] }>("@runwire/shims").shims;
}

/** An instance of the source whose table lacks one row. */
function without(name: string, overlay: Overlay): Sandbox {
  const sandbox = createSandbox(overlay);
  const table = tableOf(sandbox);
  table.splice(0, Infinity, ...table.filter((row) => row.name !== name));
  return sandbox;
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
  if (!existsSync(join(ROOT, test))) return `its test ${test} does not exist`;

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
  return undefined;
}

async function checkRow({ name, upTo }: Shim, pinned: Case[], overlay: Overlay): Promise<GateResult> {
  const red = await turned(createSandbox(overlay), without(name, overlay), pinned, "red");
  if (red.length > 0) return { shim: name, status: "covered", message: red.join(", ") };
  const message =
    `no fixture goes red without this row. Add one whose client.maxProtocolVersion is at most ${upTo}, ` +
    "or document the row as unreachable in conformance/findings/";
  return { shim: name, status: "failed", message };
}

/** Every row of the shim table needs a fixture that goes red without it, or a finding that holds. */
export async function checkGates(
  fixtures: readonly Fixture[],
  findings: readonly Finding[],
  overlay: Overlay = new Map(),
): Promise<GateResult[]> {
  const table = tableOf(createSandbox(overlay));
  const cases = casesOf(fixtures);
  const pinned = cases.filter(({ fixture }) => fixture.client?.maxProtocolVersion !== undefined);

  const results: GateResult[] = [];
  for (const row of table) {
    if (table.find(({ name }) => name === row.name) !== row) {
      results.push({ shim: row.name, status: "failed", message: "two rows have this name" });
    } else if (!findings.some(({ shim }) => shim === row.name))
      results.push(await checkRow(row, pinned, overlay));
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

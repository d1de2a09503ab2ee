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

/** The names of the fixtures whose colour `counts`. */
async function select(
  sandbox: Sandbox,
  cases: Case[],
  counts: (colour: string) => boolean,
): Promise<string[]> {
  const names = new Set<string>();
  for (const item of cases) if (counts(await colourOf(sandbox, item))) names.add(item.fixture.name);
  return [...names];
}

/** Why the finding does not hold, if it does not. `green` are the cases that pass with nothing disabled. */
async function refute(finding: Finding, green: Case[], overlay: Overlay): Promise<string | undefined> {
  const { shim, fixture, test } = finding;
  const reached = await select(without(shim, overlay), green, (colour) => colour !== "green");
  if (reached.length > 0)
    return `the row is reachable: without it, ${reached.join(", ")} fails. Delete the finding`;

  const cases = green.filter((item) => item.fixture.name === fixture);
  if (cases.length === 0) return `no green fixture is named ${fixture}`;
  if (!existsSync(join(ROOT, test))) return `its test ${test} does not exist`;

  let unshadowed: Overlay;
  try {
    unshadowed = applyEdits(finding.shadow, overlay);
  } catch (error) {
    if (error instanceof StaleEdit) return error.message;
    throw error;
  }
  // Otherwise any edit that breaks the fixture would pass for the stage that shadows the row.
  if ((await select(createSandbox(unshadowed), cases, (colour) => colour !== "green")).length > 0) {
    return `${fixture} fails with the shadowing stage alone disabled, so the row does not take its place`;
  }
  if ((await select(without(shim, unshadowed), cases, (colour) => colour === "red")).length === 0) {
    return `${fixture} does not go red with both the row and the shadowing stage disabled`;
  }
  return undefined;
}

async function checkRow({ name, upTo }: Shim, green: Case[], overlay: Overlay): Promise<GateResult> {
  const red = await select(without(name, overlay), green, (colour) => colour === "red");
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
  const whole = createSandbox(overlay);
  const table = tableOf(whole);
  // A fixture that is red anyway proves nothing by being red.
  const green: Case[] = [];
  for (const item of casesOf(fixtures)) if ((await colourOf(whole, item)) === "green") green.push(item);
  const pinned = green.filter(({ fixture }) => fixture.client?.maxProtocolVersion !== undefined);

  const results: GateResult[] = [];
  for (const row of table) {
    if (table.find(({ name }) => name === row.name) !== row) {
      results.push({ shim: row.name, status: "failed", message: "two rows have this name" });
    } else if (!findings.some(({ shim }) => shim === row.name))
      results.push(await checkRow(row, pinned, overlay));
  }
  for (const finding of findings) {
    const known = table.some(({ name }) => name === finding.shim);
    const fault = known ? await refute(finding, green, overlay) : "the shim table has no such row";
    const proof = `shadowed, as ${finding.fixture} proves`;
    const status = fault ? "failed" : "unreachable";
    results.push({ shim: finding.shim, status, message: `finding ${finding.file}: ${fault ?? proof}` });
  }
  return results;
}

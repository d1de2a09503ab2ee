import { type Fixture, noKillReason } from "@runwire/conformance-runner";
import type { KillResult } from "./kill.js";
import { named } from "./replay.js";

const hasNoKill = ({ proof, mutation }: Fixture): boolean => !proof && !mutation;

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

/** A line for the fixture. With `detail`, or a problem, also what each red assertion saw. */
export function describeKill({ fixture, assertions, problems }: KillResult, detail: boolean): string[] {
  if (hasNoKill(fixture) && problems.length === 0)
    return [`none    ${fixture.name}  ${noKillReason(fixture)}`];
  const [red, green] = [named(assertions, "failed"), named(assertions, "passed")].map(
    (names) => names.join(", ") || "-",
  );
  const verdicts = assertions.length > 0 ? `  red: ${red}  green: ${green}` : "";
  const lines = [`${problems.length > 0 ? "FAILED" : "killed"}  ${fixture.name}${verdicts}`];
  for (const { code, message } of problems) lines.push(`        ${code}: ${message}`);
  for (const { name, status, expected, actual } of detail || problems.length > 0 ? assertions : []) {
    if (status !== "failed") continue;
    lines.push(
      `        ${name}`,
      `          expected ${show(expected)}`,
      `          actual   ${show(actual)}`,
    );
  }
  return lines;
}

export function summarise(results: KillResult[]): string[] {
  // One change to the source can strand many kills, and they are mended together.
  const stale = new Map<string, string[]>();
  for (const { fixture, problems } of results) {
    for (const { code, message } of problems) {
      if (code === "stale-edit") stale.set(message, [...(stale.get(message) ?? []), fixture.name]);
    }
  }
  const failed = results.filter(({ problems }) => problems.length > 0).map(({ fixture }) => fixture.name);
  const none = results.filter(({ fixture, problems }) => hasNoKill(fixture) && problems.length === 0).length;
  return [
    ...[...stale].flatMap(([message, names]) => ["", message, `  Update: ${names.join(", ")}`]),
    "",
    `${results.length - failed.length - none} killed, ${failed.length} failed, ${none} with no kill.`,
    ...(failed.length > 0 ? [`Rerun: npm run kills -- ${failed.slice(0, 5).join(" ")}`] : []),
  ];
}

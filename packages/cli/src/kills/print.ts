// The lines that `runwire kills` and `npm run kills` print.
import { type Assertion, type KillResult, noKillReason } from "@runwire/conformance-runner";
import { firstFew } from "../reports/counted.js";
import { printableLine } from "../terminal.js";

const MAX_VALUE = 300;

/** Lines quote fixtures, which hold control characters on purpose. */
export function print(lines: string[]): void {
  for (const line of lines) console.log(printableLine(line));
}

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > MAX_VALUE ? `${text.slice(0, MAX_VALUE)}…` : text;
}

function namesOf(assertions: Assertion[], wanted: Assertion["status"]): string[] {
  return assertions.filter(({ status }) => status === wanted).map(({ name }) => name);
}

const hasFailed = ({ problems }: KillResult): boolean => problems.length > 0;

/** A kill that holds has a red assertion, so a result with neither is that of a fixture with "none:". */
const hadNoKill = (result: KillResult): boolean => !hasFailed(result) && result.assertions.length === 0;

/** A line for the fixture. With `detail`, or a problem, also the kill and what each red assertion saw. */
export function describeKill(result: KillResult, detail: boolean): string[] {
  const { fixture, kills, assertions, problems, caughtBy = [] } = result;
  if (hadNoKill(result)) return [`none    ${fixture.name}  ${noKillReason(fixture)}`];
  const list = (status: Assertion["status"]): string => namesOf(assertions, status).join(", ") || "-";
  const verdicts = assertions.length > 0 ? `  red: ${list("failed")}  green: ${list("passed")}` : "";
  const headline = `${hasFailed(result) ? "FAILED" : "killed"}  ${fixture.name}${verdicts}`;
  const found = caughtBy.length > 0 ? [`        ${kills[0]} is caught by ${firstFew(caughtBy, 8)}`] : [];
  if (!detail && !hasFailed(result)) return [headline, ...found];
  const details = [
    ...kills.map((name) => `kill: ${name}`),
    // A compiler's output has several lines.
    ...problems.flatMap(({ code, message }) => `${code}: ${message}`.split(/\r?\n/)),
    ...assertions
      .filter(({ status }) => status === "failed")
      .flatMap(({ name, expected, actual }) => [
        name,
        `  expected ${show(expected)}`,
        `  actual   ${show(actual)}`,
      ]),
  ];
  return [headline, ...found, ...details.map((line) => `        ${line}`)];
}

/** An absence holds of anything misspelt, so another fixture's kill says nothing for it. */
const isAbsence = (name: string): boolean => /Absent|Omits/.test(name);

/**
 * The keys of `expect` that were judged under some kill and went red under none, with their fixtures. An
 * absence has to go red in its own fixture, and any other key in some fixture.
 */
function neverRed(results: KillResult[]): string[] {
  const keyOf = (name: string, { fixture }: KillResult): string =>
    isAbsence(name) ? `${name} ${fixture.name}` : name;
  const red = new Set(
    results.flatMap((result) => namesOf(result.assertions, "failed").map((name) => keyOf(name, result))),
  );
  const fixtures = new Map<string, Set<string>>();
  for (const result of results) {
    for (const name of namesOf(result.assertions, "passed")) {
      if (red.has(keyOf(name, result))) continue;
      fixtures.set(name, (fixtures.get(name) ?? new Set<string>()).add(result.fixture.name));
    }
  }
  return [...fixtures].map(([name, where]) => `No kill turns ${name} red: ${[...where].join(", ")}`);
}

/** `isWhole`: every kill was run, so an assertion that none turned red is worth listing. */
export function summarise(results: KillResult[], isWhole: boolean): string[] {
  const failed = results.filter(hasFailed).length;
  const none = results.filter(hadNoKill).length;
  return [
    "",
    ...(isWhole && failed === 0 ? neverRed(results) : []),
    `${results.length - failed - none} killed, ${failed} failed, ${none} with no kill.`,
  ];
}

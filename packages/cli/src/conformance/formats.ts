// The summary for programs: JSON and JUnit.
import type { FixtureReport, Result } from "@runwire/conformance-runner";
import { type JunitCase, type JunitSuite, junit } from "../reports/junit.js";
import { printable } from "../terminal.js";
import { causesOf, fixturesOf } from "./causes.js";
import { lookOf, statuses } from "./marks.js";
import { byRule, fallsShort } from "./matrix.js";
import {
  type Cell,
  coverageOf,
  disagreementText,
  failureLines,
  lanesOf,
  missesOf,
  problemText,
  type Summary,
  specPageOf,
  verdictOf,
} from "./summary.js";

/** How many of these fixtures have each status in one lane's column. */
function totalsOf(fixtures: readonly FixtureReport[], column: number): Record<string, number> {
  const count = (status: string): number =>
    fixtures.filter(({ results }) => results[column]?.status === status).length;
  return Object.fromEntries(statuses.map((status) => [status, count(status)]));
}

export function jsonReport(summary: Summary): string {
  const { exitCode } = verdictOf(summary);
  const requirements = summary.fixtures.filter(({ fixture }) => fixture.kind === "requirement");
  const recommendations = summary.fixtures.filter(({ fixture }) => fixture.kind === "recommendation");
  const choices = summary.fixtures.filter(({ fixture }) => fixture.kind === "choice");
  const report = {
    holds: exitCode === 0,
    corpus: summary.corpus,
    causes: causesOf(summary).map((cause) => ({
      harm: cause.harm,
      title: cause.title,
      lanes: lanesOf(cause.cells),
      fixtures: fixturesOf(cause).map(({ name }) => name),
      rerun: summary.rerun(cause.cells[0].fixture.name, [cause.cells[0].result.lane]),
    })),
    lanes: summary.lanes.map((lane, column) => ({
      ...lane,
      totals: totalsOf(summary.fixtures, column),
      different: summary.fixtures.filter(({ results }) => results[column]?.different).length,
      requirements: totalsOf(requirements, column),
      recommendations: totalsOf(recommendations, column),
      choices: totalsOf(choices, column),
      brokenRules: byRule(requirements)
        .filter(([, fixtures]) => fixtures.some(({ results }) => fallsShort(results[column] as Result)))
        .map(([rule]) => rule),
    })),
    coverage: coverageOf(summary),
    gate: summary.problems,
    fixtures: summary.fixtures.map(({ file, fixture, results, disagreements }) => ({
      name: fixture.name,
      file,
      area: fixture.area,
      kind: fixture.kind,
      rules: fixture.rules,
      specPage: specPageOf(fixture),
      // An observation holds every event, so it is given only where someone has a failure to look into.
      results: results.map(({ observation, pair, ...result }) =>
        result.status === "failed"
          ? { ...result, observation, pair, rerun: summary.rerun(fixture.name, [result.lane]) }
          : result,
      ),
      disagreements,
    })),
  };
  return `${printable(JSON.stringify(report, null, 2))}\n`;
}

/** JUnit has no word for a gap, a difference or information. None is a plain pass, so all are skipped. */
function endingOf(summary: Summary, cell: Cell, isInformational: boolean): Omit<JunitCase, "name"> {
  const { status, reason, lane, different } = cell.result;
  const { label } = lookOf(cell.result, isInformational);
  if (isInformational) return { skipped: `for information only: ${label}` };
  if ((status === "passed" || status === "partial") && !different) return {};
  if (status === "error") return { error: reason };
  if (status !== "failed") return { skipped: `${label}: ${reason ?? cell.fixture.description}` };
  const red = missesOf(cell.result).misses.map(({ name }) => name);
  const lines = failureLines(cell, summary.rerun(cell.fixture.name, [lane]));
  return { failure: [...(red.length > 0 ? [`Red: ${red.join(", ")}`] : []), ...lines].join("\n") };
}

/** Each assertion that a lane could not be judged on is a skipped case, so that a partial pass looks partial. */
function casesOf(summary: Summary, cell: Cell, isInformational: boolean): JunitCase[] {
  const { fixture, result } = cell;
  const unjudged =
    result.status === "partial" ? result.assertions.filter(({ status }) => status === "not-judged") : [];
  return [
    { name: fixture.name, ...endingOf(summary, cell, isInformational) },
    ...unjudged.map(({ name, note }) => ({
      name: `${fixture.name}: ${name}`,
      skipped: `not judged: ${note}`,
    })),
  ];
}

export function junitReport(summary: Summary): string {
  const { lanes, fixtures, problems = [] } = summary;
  // Each lane has two suites, so that a changed choice is not taken for a broken requirement.
  const suites: JunitSuite[] = lanes.flatMap((lane, column) =>
    [false, true].map((isChoice) => ({
      name: isChoice ? `${lane.name} (choices)` : lane.name,
      cases: fixtures
        .filter(({ fixture }) => (fixture.kind === "choice") === isChoice)
        .flatMap(({ fixture, results }) =>
          casesOf(summary, { fixture, result: results[column] as Result }, !!lane.informational),
        ),
    })),
  );
  const disagreements = fixtures.flatMap(({ fixture, disagreements }) =>
    disagreements.map((found) => ({
      name: `${fixture.name} on ${found.lanes.join(" and ")}`,
      failure: disagreementText(found),
    })),
  );
  const refused = problems.map((problem) => ({
    name: `${problem.file} ${problem.key}`,
    failure: problemText(problem),
  }));
  suites.push({ name: "disagreements", cases: disagreements }, { name: "corpus gate", cases: refused });
  return junit(suites.filter(({ cases }) => cases.length > 0));
}

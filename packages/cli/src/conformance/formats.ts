import type { Result } from "@runwire/conformance-runner";
import { type JunitCase, type JunitSuite, junit } from "../reports/junit.js";
import { printable } from "../terminal.js";
import {
  type Cell,
  coverageOf,
  disagreementText,
  failureLines,
  lookOf,
  problemText,
  rulesOf,
  type Summary,
  statuses,
  tally,
  verdictOf,
} from "./summary.js";

export function jsonReport(summary: Summary): string {
  const { exitCode } = verdictOf(summary);
  const zeros = Object.fromEntries(statuses.map((status) => [status, 0]));
  const report = {
    holds: exitCode === 0,
    corpus: summary.corpus,
    lanes: summary.lanes.map((lane, column) => ({
      ...lane,
      totals: { ...zeros, ...Object.fromEntries(tally(summary.fixtures, column)) },
    })),
    coverage: coverageOf(summary),
    gate: summary.problems,
    fixtures: summary.fixtures.map(({ file, fixture, results, disagreements }) => ({
      name: fixture.name,
      file,
      area: fixture.area,
      kind: fixture.kind,
      rules: fixture.rules,
      specPage: fixture.specPage ?? rulesOf(fixture)[0]?.specPage,
      results: results.map(({ observation, ...result }) =>
        result.status === "failed"
          ? { ...result, observation, rerun: summary.rerun(fixture.name, [result.lane]) }
          : result,
      ),
      disagreements,
    })),
  };
  return `${printable(JSON.stringify(report, null, 2))}\n`;
}

/** JUnit has no word for a gap or for information, and neither is a pass, so both are skipped. */
function endingOf(summary: Summary, cell: Cell, isInformational: boolean): Omit<JunitCase, "name"> {
  const { status, reason, lane, assertions } = cell.result;
  const { label } = lookOf(status, isInformational);
  if (isInformational) return { skipped: `for information only: ${label}` };
  if (status === "passed" || status === "partial") return {};
  if (status === "error") return { error: reason };
  if (status !== "failed") return { skipped: `${label}: ${reason}` };
  const red = assertions.filter((assertion) => assertion.status === "failed").map(({ name }) => name);
  const lines = failureLines(cell, summary.rerun(cell.fixture.name, [lane]));
  return { failure: [...(red.length > 0 ? [`Red: ${red.join(", ")}`] : []), ...lines].join("\n") };
}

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

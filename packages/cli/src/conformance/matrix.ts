// The rows of the summary: requirements and recommendations by rule, and apart from them the choices, by area.
import type { FixtureReport, Report, Result } from "@runwire/conformance-runner";
import { rules } from "@runwire/protocol/rules";
import { counted } from "../reports/counted.js";
import { areasOf, groupBy } from "./summary.js";

export interface Row {
  title: string;
  fixtures: FixtureReport[];
}

export interface Matrix {
  title: string;
  note: string;
  /** What a row stands for. */
  by: "rule" | "area";
  rows: Row[];
  total: Row;
}

/** By the first rule that each fixture names, so that it is counted once, and in the order of the rules. */
export function byRule(fixtures: readonly FixtureReport[]): [string, FixtureReport[]][] {
  const placeOf = (id: string): number => rules.findIndex((rule) => rule.id === id);
  const groups = groupBy(fixtures, ({ fixture }) => fixture.rules?.[0] ?? "other");
  return [...groups].sort(([a], [b]) => placeOf(a) - placeOf(b));
}

/** The lane does not meet the fixture, whether or not that is admitted. */
export function fallsShort({ status }: Result): boolean {
  return status === "failed" || status === "known-failing" || status === "gap";
}

function isBroken(fixtures: FixtureReport[], { lanes }: Report): boolean {
  return fixtures.some(({ results }) =>
    results.some((result, column) => !lanes[column]?.informational && fallsShort(result)),
  );
}

/** A rule that some lane breaks has a row of its own. The others of its topic, such as `RUN`, share one. */
function ruleRows(requirements: FixtureReport[], report: Report): Row[] {
  const topics = groupBy(byRule(requirements), ([id]) => id.replace(/-\d+$/, ""));
  return [...topics].flatMap(([topic, members]) => {
    const quiet = members.filter(([, fixtures]) => !isBroken(fixtures, report));
    // A rule that would be alone in the shared row keeps its name.
    const shared = quiet.length > 1 ? quiet : [];
    const rows = members
      .filter((member) => !shared.includes(member))
      .map(([title, fixtures]) => ({ title, fixtures }));
    if (shared.length === 0) return rows;
    const title = `${topic}, ${counted(shared.length, rows.length > 0 ? "other rule" : "rule")}`;
    return [...rows, { title, fixtures: shared.flatMap(([, fixtures]) => fixtures) }];
  });
}

export function matricesOf(report: Report): Matrix[] {
  const ofKind = (kind?: string): FixtureReport[] =>
    report.fixtures.filter(({ fixture }) => fixture.kind === kind);
  const byArea = (kind?: string): Row[] =>
    areasOf(ofKind(kind)).map(([title, fixtures]) => ({ title, fixtures }));
  const matrices: Matrix[] = [
    {
      title: "Requirements",
      note: "what the protocol demands of every client",
      by: "rule",
      rows: ruleRows(ofKind("requirement"), report),
      total: { title: "requirements", fixtures: ofKind("requirement") },
    },
    {
      title: "Recommendations",
      note: "what the protocol advises",
      by: "rule",
      rows: byRule(ofKind("recommendation")).map(([title, fixtures]) => ({ title, fixtures })),
      total: { title: "recommendations", fixtures: ofKind("recommendation") },
    },
    {
      title: "Choices",
      note: "where the protocol leaves room, so another client can differ and be right",
      by: "area",
      rows: byArea("choice"),
      total: { title: "choices", fixtures: ofKind("choice") },
    },
    {
      title: "Fixtures",
      note: "that do not say whether they are requirements",
      by: "area",
      rows: byArea(undefined),
      total: { title: "all", fixtures: ofKind(undefined) },
    },
  ];
  return matrices.filter(({ rows }) => rows.length > 0);
}

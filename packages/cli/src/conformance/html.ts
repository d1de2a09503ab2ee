import type { Fixture, FixtureReport } from "@runwire/conformance-runner";
import { counted } from "../reports/counted.js";
import { type Content, type Markup, markup, page } from "../reports/markup.js";
import { anchor, chip, fixtureDetails } from "./html-fixture.js";
import { STYLE } from "./html-style.js";
import {
  areasOf,
  type Cell,
  cellsWith,
  coverageOf,
  coverageText,
  disagreementText,
  groupBy,
  kindsOf,
  lanesOf,
  legendOf,
  lookOf,
  problemText,
  type Summary,
  tally,
  verdictOf,
} from "./summary.js";

const link = ({ name }: Fixture): Markup => markup`<a href="#${anchor("fixture", name)}">${name}</a>`;

function matrix(summary: Summary): Markup {
  const { fixtures, lanes } = summary;
  const row = (title: Content, members: FixtureReport[]): Markup =>
    markup`<tr><th scope="row">${title}</th>${lanes.map(
      ({ informational }, column) =>
        markup`<td>${tally(members, column).map(([status, count]) => {
          const look = lookOf(status, informational);
          return markup`${chip(look, `${look.mark} ${count}`)} `;
        })}</td>`,
    )}</tr>\n`;
  const heads = lanes.map(
    ({ name, client, encoding, informational }) =>
      markup`<th scope="col">${name}<small>${client}</small><small>${encoding}${informational && ", for information only"}</small></th>`,
  );
  return markup`<div class="scroll"><table class="matrix">
<thead><tr><th scope="col">Area</th>${heads}</tr></thead>
<tbody>${areasOf(fixtures).map(([area, members]) => row(markup`<a href="#${anchor("area", area)}">${area}</a>`, members))}</tbody>
<tfoot>${kindsOf(fixtures).map(([kind, members]) => row(kind, members))}</tfoot>
</table></div>
<div class="legend">${legendOf(summary).map((look) => markup`<span>${chip(look, look.mark)} ${look.label}</span>`)}</div>`;
}

function list(title: string, items: Content[], intro?: string): Content {
  return (
    items.length > 0 &&
    markup`<h2>${title}</h2>${intro && markup`<p class="muted">${intro}</p>`}<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`
  );
}

function byFixture(cells: Cell[]): Markup[] {
  return [...groupBy(cells, ({ fixture }) => fixture.name).values()].map((same) => {
    const { fixture, result } = same[0] as Cell;
    return markup`${link(fixture)} on ${lanesOf(same).join(", ")}${result.reason && `: ${result.reason.split("\n")[0]}`}`;
  });
}

function findings(summary: Summary): Content {
  const failed = cellsWith("failed", summary);
  const gaps = [...groupBy(cellsWith("gap", summary), ({ result }) => result.gap ?? "")].map(
    ([gap, cells]) => {
      const fixtures = [...new Set(cells.map(({ fixture }) => fixture))];
      return markup`<b>${gap}</b> on ${lanesOf(cells).join(", ")}: ${fixtures.map((fixture, index) => [index > 0 && ", ", link(fixture)])}`;
    },
  );
  const disagreements = summary.fixtures.flatMap(({ fixture, disagreements }) =>
    disagreements.map((found) => markup`${link(fixture)}: ${disagreementText(found)}`),
  );
  return [
    list("Failures", byFixture(failed.filter(({ fixture }) => fixture.kind !== "choice"))),
    list(
      "Changed choices",
      byFixture(failed.filter(({ fixture }) => fixture.kind === "choice")),
      "The specification leaves these open. Red means that a client changed, not that it is wrong.",
    ),
    list(
      "Disagreements",
      disagreements,
      "Both lanes meet the fixture, but they end differently and it does not say so.",
    ),
    list("Set-up errors", byFixture(cellsWith("error", summary))),
    list("Refused by the corpus gate", (summary.problems ?? []).map(problemText)),
    list("Known failing", byFixture(cellsWith("known-failing", summary))),
    list("Admitted gaps", gaps, "The lane breaks a rule, and the fixture pins what it does today."),
  ];
}

/** One page that needs no other file and runs no script. */
export function htmlReport(summary: Summary): string {
  const { exitCode, text } = verdictOf(summary);
  const coverage = coverageOf(summary);
  const laneNames = summary.lanes.map(({ name }) => markup`<span class="lane">${name}</span>`);
  const areas = areasOf(summary.fixtures).map(
    ([area, members]) => markup`<section id="${anchor("area", area)}">
<div class="row head"><h3 class="name">${area}</h3>${laneNames}</div>
${members.map((member) => fixtureDetails(summary, member))}</section>`,
  );
  const body = markup`<h1>AG-UI conformance</h1>
<p class="muted">${counted(summary.fixtures.length, "fixture")} from <code>${summary.corpus}</code>, replayed over HTTP by Runwire.${coverage && ` ${coverageText(coverage)}.`}</p>
<p class="verdict ${exitCode === 0 ? "good" : "bad"}">${text}</p>
${matrix(summary)}
${findings(summary)}
<h2>Fixtures</h2>
<p class="muted">Open a fixture for its rules, stream, kill and results.</p>
${areas}`;
  return page("AG-UI conformance", STYLE, body);
}

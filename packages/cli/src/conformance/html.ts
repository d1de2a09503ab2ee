// The report as one HTML page: the causes of failures first, then each lane's gaps, the matrices and every fixture.
import type { LaneInfo } from "@runwire/conformance-runner";
import { counted } from "../reports/counted.js";
import { type Content, type Markup, markup, page } from "../reports/markup.js";
import { causeList, filterStyle } from "./html-causes.js";
import { anchor, chip, fixtureDetails, link, prose } from "./html-fixture.js";
import { STYLE } from "./html-style.js";
import { DIFFERENT, legendOf, tally } from "./marks.js";
import { type Matrix, matricesOf, type Row } from "./matrix.js";
import {
  areasOf,
  type Cell,
  cellsWith,
  coverageOf,
  coverageText,
  disagreementText,
  groupBy,
  lanesOf,
  problemText,
  type Summary,
  verdictOf,
} from "./summary.js";

function links(cells: Cell[]): Content {
  return cells.map(({ fixture }, index) => [index > 0 && ", ", link(fixture)]);
}

function legend(summary: Summary): Markup {
  const entries = legendOf(summary).map(
    (look) => markup`<li>${chip(look, look.mark)} <span><b>${look.label}</b> ${look.meaning}</span></li>`,
  );
  return markup`<h2>Legend</h2><ul class="legend">${entries}</ul>`;
}

function counts(summary: Summary, { fixtures }: Row, column: number): Markup[] {
  return tally(summary, fixtures, column).map(
    ([look, count]) => markup`${chip(look, `${look.mark} ${count}`)} `,
  );
}

/** What a reader who is choosing a client wants first: where this one falls short. */
function laneCard(summary: Summary, lane: LaneInfo, column: number): Markup {
  const cells = summary.fixtures.flatMap(({ fixture, results }) => {
    const result = results[column];
    return result && !lane.informational ? { fixture, result } : [];
  });
  const withStatus = (status: string): Cell[] => cells.filter(({ result }) => result.status === status);
  const gaps = [...groupBy(withStatus("gap"), ({ result }) => result.gap ?? "")];
  const groups: [title: string, members: Cell[]][] = [
    ["✗ Failed", withStatus("failed")],
    ["k Known failing", withStatus("known-failing")],
    ...gaps.map(([gap, members]): [string, Cell[]] => [`△ ${gap}`, members]),
    [`${DIFFERENT.mark} Different, as an override allows`, cells.filter(({ result }) => result.different)],
  ];
  const shortfalls = groups
    .filter(([, members]) => members.length > 0)
    .map(
      ([title, members]) =>
        markup`<details><summary>${prose(title)} <span class="muted">(${members.length})</span></summary><p>${links(members)}</p></details>`,
    );
  const none = lane.informational ? "For information only." : "No gaps in what was judged.";
  return markup`<div class="card"><h3>${lane.name}</h3>
<small>${lane.client && `${lane.client}, `}${lane.encoding}</small>
${matricesOf(summary).map(({ total }) => markup`<p>${total.title} ${counts(summary, total, column)}</p>`)}
${shortfalls.length > 0 ? shortfalls : markup`<p class="muted">${none}</p>`}</div>`;
}

function matrix(summary: Summary, { title, note, by, rows, total }: Matrix): Markup {
  const line = (label: Content, row: Row): Markup =>
    markup`<tr><th scope="row">${label}</th>${summary.lanes.map(
      ({ name }, column) => markup`<td data-lane="${name}">${counts(summary, row, column)}</td>`,
    )}</tr>\n`;
  const linked = (row: Row): Markup => {
    // Fixtures are listed by area, so the row of a rule leads to the area of its first fixture.
    const area = row.fixtures[0]?.fixture.area ?? "other";
    return line(markup`<a href="#${anchor("area", area)}">${row.title}</a>`, row);
  };
  return markup`<h2>${title} <small>${note}</small></h2>
<div class="scroll"><table class="matrix">
<thead><tr><th scope="col">${by}</th>${summary.lanes.map(({ name }) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(linked)}</tbody>
<tfoot>${line(total.title, total)}</tfoot>
</table></div>`;
}

/** A heading over its items, or nothing if there are none. */
function list(title: string, items: Content[], intro?: string): Content {
  if (items.length === 0) return false;
  const entries = items.map((item) => markup`<li>${item}</li>`);
  return markup`<h2>${title}</h2>${intro && markup`<p class="muted">${intro}</p>`}<ul>${entries}</ul>`;
}

/** One entry for each fixture, with its lanes and the first line of the first reason. */
function byFixture(cells: Cell[]): Markup[] {
  return [...groupBy(cells, ({ fixture }) => fixture.name).values()].map((same) => {
    const { fixture, result } = same[0] as Cell;
    const why = result.reason && prose(`: ${result.reason.split("\n")[0]}`);
    return markup`${link(fixture)} on ${lanesOf(same).join(", ")}${why}`;
  });
}

function findings(summary: Summary): Content {
  const disagreements = summary.fixtures.flatMap(({ fixture, disagreements }) =>
    disagreements.map((found) => markup`${link(fixture)}: ${disagreementText(found)}`),
  );
  return [
    list(
      "Disagreements",
      disagreements,
      "Both lanes meet the fixture, but they end differently and it does not say so.",
    ),
    list("Set-up errors", byFixture(cellsWith("error", summary))),
    list("Refused by the corpus check", (summary.problems ?? []).map(problemText)),
    list("Known failing", byFixture(cellsWith("known-failing", summary))),
  ];
}

/** One page that needs no other file and runs no script. */
export function htmlReport(summary: Summary): string {
  const { tone, text } = verdictOf(summary);
  const coverage = coverageOf(summary);
  const laneNames = summary.lanes.map(({ name }) => markup`<span class="lane">${name}</span>`);
  const areas = areasOf(summary.fixtures).map(
    ([area, members]) => markup`<section id="${anchor("area", area)}">
<div class="row head"><h3 class="name">${area}</h3>${laneNames}</div>
${members.map((member) => fixtureDetails(summary, member))}</section>`,
  );
  const body = markup`<h1>AG-UI conformance</h1>
<p class="muted">${counted(summary.fixtures.length, "fixture")} from <code>${summary.corpus}</code>, replayed over HTTP by Runwire.${coverage && ` ${coverageText(coverage)}.`}</p>
<p class="verdict ${tone}">${text}</p>
${causeList(summary)}
${legend(summary)}
<h2>Lanes and their gaps</h2>
<div class="cards">${summary.lanes.map((lane, column) => laneCard(summary, lane, column))}</div>
${findings(summary)}
${matricesOf(summary).map((each) => matrix(summary, each))}
<h2>Every fixture</h2>
<p class="muted">Open a fixture for its rules, stream, kill and results.</p>
${areas}`;
  return page("AG-UI conformance", STYLE + filterStyle(summary), body);
}

// The opening of the HTML report: the causes, worst first, under a filter that needs no script.
import { counted } from "../reports/counted.js";
import { type Content, type Markup, markup } from "../reports/markup.js";
import { type Cause, causesOf, fixturesOf, HARMS, type Harm } from "./causes.js";
import { link, prose } from "./html-fixture.js";
import { failureLines, groupBy, lanesOf, type Summary } from "./summary.js";

/** Choosing a radio button hides each cause that lacks the class of the same name. */
export function filterStyle({ lanes }: Summary): string {
  const classes = [...Object.keys(HARMS), ...lanes.map((_, column) => `lane-${column}`)];
  const hidden = classes.map((name) => `body:has(#only-${name}:checked) .cause:not(.${name})`);
  return `${hidden.join(",\n")} { display: none; }\n`;
}

function filter(group: string, options: [name: string, label: string][]): Content {
  const buttons = options.map(
    ([name, label]) => markup`<label><input type="radio" name="${group}" id="only-${name}"> ${label}</label>`,
  );
  const all = markup`<label><input type="radio" name="${group}" checked> All</label>`;
  return (
    options.length > 1 &&
    markup`<fieldset class="filter"><legend>${group}</legend>${all}${buttons}</fieldset>`
  );
}

function causeCard(summary: Summary, cause: Cause): Markup {
  const [smallest] = cause.cells;
  const { fixture, result } = smallest;
  const lanes = lanesOf(cause.cells);
  const columns = summary.lanes.flatMap(({ name }, column) => (lanes.includes(name) ? `lane-${column}` : []));
  const others = fixturesOf(cause).slice(1);
  const lines = failureLines(smallest, summary.rerun(fixture.name, [result.lane]));
  const links = others.map((other, index) => [index > 0 && ", ", link(other)]);
  return markup`<div class="card cause ${cause.harm} ${columns.join(" ")}"><small>${HARMS[cause.harm]}</small>
<h3>${cause.title} <span class="muted">${counted(others.length + 1, "fixture")} on ${lanes.join(", ")}</span></h3>
<p>${link(fixture)} ${prose(fixture.description)}</p>
<pre>${lines.join("\n")}</pre>
${others.length > 0 && markup`<details><summary>${counted(others.length, "other fixture")}</summary><p>${links}</p></details>`}</div>`;
}

export function causeList(summary: Summary): Content {
  const causes = causesOf(summary);
  if (causes.length === 0) return false;
  const harms = [...groupBy(causes, ({ harm }) => harm)];
  const named = lanesOf(causes.flatMap(({ cells }) => cells));
  return markup`<h2>Causes, worst first</h2>
${filter(
  "Harm",
  harms.map(([harm, { length }]) => [harm, `${HARMS[harm as Harm]} (${length})`]),
)}
${filter(
  "Lane",
  summary.lanes.flatMap(({ name }, column): [string, string][] =>
    named.includes(name) ? [[`lane-${column}`, name]] : [],
  ),
)}
${causes.map((cause) => causeCard(summary, cause))}`;
}

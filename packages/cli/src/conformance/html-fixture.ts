// One fixture in the HTML report: its rules, stream, kill and results.
import { type Fixture, type FixtureReport, noKillReason, type Result } from "@runwire/conformance-runner";
import { type Content, type Markup, markup } from "../reports/markup.js";
import { type Look, lookOf } from "./marks.js";
import {
  assertionTitle,
  disagreementText,
  groupBy,
  missesOf,
  rulesOf,
  type Summary,
  show,
  specPageOf,
} from "./summary.js";

/** A stream can hold megabytes on purpose, and the page needs only its start. */
const LONGEST = 2000;

/** An id that is safe in a URL. Each other character is written as its code, so that no two names share one. */
export function anchor(kind: "fixture" | "area", name: string): string {
  return `${kind}-${name.replace(/[^a-zA-Z\d-]/g, (unit) => `_${unit.charCodeAt(0)}_`)}`;
}

export const link = ({ name }: Fixture): Markup => markup`<a href="#${anchor("fixture", name)}">${name}</a>`;

export function chip({ tone, label }: Look, text: Content): Markup {
  return markup`<span class="chip ${tone}" title="${label}">${text}</span>`;
}

/** Rules and descriptions are Markdown only in their code spans. A backtick with no partner stays as it is. */
export function prose(text: string | undefined): Content {
  return text
    ?.split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part));
}

/** Numbered from 0, as an error's `eventIndex` is. A fixture's event can be any value. */
function eventList(events: readonly unknown[]): Markup {
  if (events.length === 0) return markup`<p class="muted">No events.</p>`;
  const items = events.map((event) => {
    const { type, ...rest } = Object(event);
    return typeof type === "string"
      ? markup`<li><code><b>${type}</b> ${show(rest, LONGEST)}</code></li>`
      : markup`<li><code>${show(event, LONGEST)}</code></li>`;
  });
  return markup`<ol class="events" start="0">${items}</ol>`;
}

function keyLines(record: object): Markup {
  const lines = Object.entries(record).filter(([, value]) => value !== undefined);
  return markup`<pre>${lines.map(([key, value]) => markup`<b>${key}</b> ${show(value, LONGEST)}\n`)}</pre>`;
}

/** What the client is given: its options and input, any earlier runs, and the stream. */
function given(fixture: Fixture): Markup {
  const { client, input, before = [], stream } = fixture;
  const { reads, ...response } = fixture.response ?? {};
  const setUp = { ...client, ...input, ...response };
  return markup`${Object.keys(setUp).length > 0 && markup`<h4>Set-up</h4>${keyLines(setUp)}`}
${before.map((run) => markup`<h4>Earlier run</h4>${eventList(run.stream)}`)}
<h4>${reads ? "Body, one read a line" : "Stream"}</h4>${eventList(reads ?? stream)}`;
}

/** What must come of it: for every lane, for those with an override, and for the pair. */
function expected({ expect, permitted = [], expectRunwire, expectOverrides = {}, pair }: Fixture): Markup {
  const overrides = Object.entries(expectOverrides).map(([lane, override]) => {
    // The reason and the gap are shown with the lane's result.
    const { intentional: _reason, gap: _gap, ...keys } = override;
    return Object.keys(keys).length > 0 && markup`<h4>Instead, on ${lane}</h4>${keyLines(keys)}`;
  });
  const pairLines = pair && keyLines({ mend: pair.mend, ...pair.expect });
  return markup`<h4>Expected</h4>${keyLines(expect)}
${permitted.map((outcome) => markup`<h4>Also permitted</h4>${keyLines(outcome)}`)}
${expectRunwire && markup`<h4>Of lanes that follow Runwire, also</h4>${keyLines(expectRunwire)}`}
${overrides}
${pairLines && markup`<h4>Its pair, which must be consumed</h4>${pairLines}`}`;
}

/** What the kill does to the fixture. */
function killEffect({ proof }: Fixture): Content {
  if (!proof) return false;
  const failure = proof.failsWith && ` The run then fails with ${proof.failsWith}.`;
  return markup`<p class="muted">Turns red: ${proof.red.join(", ")}.${failure}</p>`;
}

function killDetails(fixture: Fixture): Content {
  if (!fixture.kill) return false;
  const reason = noKillReason(fixture);
  return markup`<h4>Kill</h4><p>${prose(reason === undefined ? fixture.kill : `None: ${reason}`)}</p>
${killEffect(fixture)}`;
}

function resultRow(summary: Summary, fixture: Fixture, result: Result, isInformational: boolean): Markup {
  const { lane, status, reason, gap, assertions } = result;
  const held = groupBy(
    assertions.filter((assertion) => assertion.status !== "failed"),
    (assertion) => (assertion.status === "passed" ? "Held" : "Not judged"),
  );
  const misses = missesOf(result).misses.map(
    (miss) =>
      markup`<pre><b>${assertionTitle(miss)}</b>\nexpected  ${show(miss.expected)}\nactual    ${show(miss.actual)}</pre>`,
  );
  const look = lookOf(result, isInformational);
  const said = result.observation?.error?.message.replace(/\s+/g, " ");
  const isRed = (status === "failed" || status === "error") && !isInformational;
  return markup`<tr><td>${lane}</td><td>${chip(look, look.label)}</td><td>
${gap && markup`<b>${prose(gap)}.</b> `}${prose(reason)}
${[...held].map(([title, list]) => markup`<div class="muted">${title}: ${list.map(assertionTitle).join(", ")}</div>`)}
${said !== undefined && markup`<div class="muted">Rejected with <code>${said.slice(0, LONGEST)}</code></div>`}
${misses}${isRed && markup`<pre>${summary.rerun(fixture.name, [lane])}</pre>`}</td></tr>`;
}

/** One line of marks that opens into all that is known of a fixture. A link to its anchor opens it too. */
export function fixtureDetails(summary: Summary, { fixture, results, disagreements }: FixtureReport): Markup {
  const isInformational = (column: number): boolean => !!summary.lanes[column]?.informational;
  const isRed = results.some(({ status }, column) => status === "failed" && !isInformational(column));
  const marks = results
    .map((result, column) => lookOf(result, isInformational(column)))
    .map((look) => markup`<span class="lane">${chip(look, look.mark)}</span>`);
  const rules = rulesOf(fixture);
  const specPage = specPageOf(fixture);
  const startsOpen = isRed || disagreements.length > 0;
  const rows = results.map((result, column) => resultRow(summary, fixture, result, isInformational(column)));
  return markup`<details${startsOpen && markup` open`}>
<summary class="row"><span class="name">${fixture.name} ${fixture.kind && fixture.kind !== "requirement" && markup`<span class="tag">${fixture.kind}</span>`}</span>${marks}</summary>
<div class="fixture" id="${anchor("fixture", fixture.name)}">
${fixture.description && markup`<p>${prose(fixture.description)}</p>`}
${(rules.length > 0 || specPage) && markup`<h4>Rules</h4>`}
${rules.map(({ id, level, text }) => markup`<p><b>${id}</b> <span class="tag">${level}</span> ${prose(text)}</p>`)}
${specPage && markup`<p class="muted">Specification: <code>${specPage}</code></p>`}
${given(fixture)}
${expected(fixture)}
${killDetails(fixture)}
<h4>Results</h4>
${disagreements.map((found) => markup`<p class="verdict bad">${disagreementText(found)}</p>`)}
<div class="scroll"><table class="results">${rows}</table></div>
</div></details>`;
}

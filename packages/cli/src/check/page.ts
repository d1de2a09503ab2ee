// The HTML page of `runwire check --report`.
import type { Finding } from "@runwire/checker";
import { rules } from "@runwire/protocol/rules";
import { type Markup, markup, page } from "../reports/markup.js";
import { chart } from "./chart.js";
import type { Timeline } from "./timeline.js";
import { type Checked, extent, repeatsOf, tally, verdictOf, where } from "./wording.js";

const CSS = `
h1 { margin: .25rem 0; font-size: 1.5rem; line-height: 1.25; overflow-wrap: anywhere; }
h2 { margin: 2.25rem 0 .75rem; font-size: 1.1rem; }
p { margin: .4rem 0; overflow-wrap: anywhere; }
.muted, .label span, summary { color: var(--muted); }
.MUST, .failed { --tone: var(--bad); --tone-bg: var(--bad-bg); }
.SHOULD, .unfinished { --tone: var(--warn); --tone-bg: var(--warn-bg); }
.passed { --tone: var(--good); --tone-bg: var(--good-bg); }
.badge { padding: .1rem .6rem; border-radius: 1rem; background: var(--tone-bg); color: var(--tone); font-size: .85rem; font-weight: 600; }

.chart { overflow-x: auto; border: 1px solid var(--line); border-radius: 8px; }
.rows { min-width: 44rem; }
.row { display: grid; grid-template-columns: 15rem 1fr; padding-right: 1.25rem; border-top: 1px solid var(--line); --hue: #7d8896; }
.row:hover, .axis { background: var(--panel); }
.axis { border: 0; }
.subagent { --hue: #c2569b; } .step { --hue: #2a9d9a; } .message { --hue: #3b82e6; }
.reasoning { --hue: #8b6be0; } .call { --hue: #3f9e54; } .activity { --hue: #2596be; }
.label { display: grid; align-content: center; padding: 0 1rem 0 .75rem; border-left: 3px solid var(--hue); font-size: .8rem; line-height: 1.3; }
.axis .label { border-color: transparent; }
.label > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.label b { font-weight: 600; }
.tagged { padding-left: 1.75rem; }
svg { overflow: visible; }
.track { display: block; width: 100%; height: 40px; }
text { fill: var(--fg); font-size: 11px; text-anchor: middle; }
.time { fill: var(--muted); }
.grid { stroke: var(--line); stroke-opacity: .6; }
.bar, .point { fill: var(--hue); }
.bar.open { fill-opacity: .18; stroke: var(--hue); stroke-dasharray: 4 3; }
.delta { fill: var(--bg); pointer-events: none; }
.pin circle { fill: var(--tone); stroke: var(--bg); stroke-width: 2; }
.pin text { fill: var(--bg); font-weight: 700; }
.legend { font-size: .8rem; }

article { margin: .75rem 0; padding: .75rem 1rem; border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 8px; }
article:target { outline: 2px solid var(--tone); }
article header { display: flex; flex-wrap: wrap; gap: .25rem .6rem; align-items: center; }
.number { min-width: 1.4rem; border-radius: 1rem; background: var(--tone); color: var(--bg); font-size: .75rem; font-weight: 700; line-height: 1.4rem; text-align: center; }
article pre { margin: .5rem 0; padding: .5rem .75rem; border-radius: 6px; background: var(--panel); }
article ul { margin: .4rem 0; padding-left: 1.25rem; color: var(--muted); font-size: .9rem; overflow-wrap: anywhere; }
details { margin: .4rem 0; font-size: .9rem; }
summary { cursor: pointer; }
th, td { padding: .15rem 1rem .15rem 0; text-align: left; vertical-align: top; }
th { white-space: nowrap; }
`;

const VERDICTS = { passed: "Passed", failed: "Failed", unfinished: "Not finished" } as const;
const TEXTS: ReadonlyMap<string, string> = new Map(rules.map(({ id, text }) => [id, text]));

/** A rule's text marks code with backticks. */
function ruleText(id: string): (Markup | string)[] {
  return (TEXTS.get(id) ?? "")
    .split("`")
    .map((part, index) => (index % 2 ? markup`<code>${part}</code>` : part));
}

function card(finding: Finding, number: number, checked: Checked): Markup {
  const { rule, level, message, excerpt, fix } = finding;
  const repeats = repeatsOf(finding, checked);
  return markup`<article id="finding-${number}" class="${level}">
<header><span class="number">${number}</span><b>${rule}</b><span class="badge">${level}</span><span class="muted">${where(finding, checked)}</span></header>
<p>${message}</p>
${excerpt !== undefined && markup`<pre>${excerpt}</pre>`}
${repeats.length > 0 && markup`<ul>${repeats.map((line) => markup`<li>${line}</li>`)}</ul>`}
<p><b>Fix:</b> ${fix}</p>
<details><summary>What ${rule} says</summary><p>${ruleText(rule)}</p></details>
</article>\n`;
}

function ruleList(
  title: string,
  entries: readonly (readonly [string, string | (Markup | string)[]])[],
): Markup {
  const rows = entries.map(([rule, text]) => markup`<tr><th>${rule}</th><td>${text}</td></tr>`);
  return markup`<details><summary>${title}: ${entries.length}</summary><table>${rows}</table></details>\n`;
}

/** The report as one self-contained page. `timelines` is by stream. */
export function reportPage(checked: Checked, timelines: ReadonlyMap<number, Timeline>): string {
  const { target, findings, notes, streams, judged, unjudged } = checked;
  const verdict = verdictOf(checked);
  const pins = findings.flatMap((finding, index) =>
    [finding, ...finding.repeats].map((occurrence) => ({ number: index + 1, finding, occurrence })),
  );
  const charts = [...timelines].map(([stream, timeline]) => {
    const own = pins.filter(({ occurrence }) => occurrence.stream === stream);
    return markup`<h2>Timeline${timelines.size > 1 && ` of ${streams[stream]?.name}`}</h2>\n${chart(timeline, streams[stream]?.events ?? 0, own)}`;
  });
  const reasons = (observable: boolean): [string, string][] =>
    unjudged.filter((entry) => entry.observable === observable).map(({ rule, reason }) => [rule, reason]);

  return page(
    `runwire check: ${target}`,
    CSS,
    markup`<p class="muted">runwire check</p>
<h1>${target}</h1>
<p><span class="badge ${verdict}">${VERDICTS[verdict]}</span> ${tally(checked)}. <span class="muted">${extent(checked)}.</span></p>
${notes.map(({ message }) => markup`<p><b>Note:</b> ${message}</p>`)}
${charts}
${charts.length > 0 && markup`<p class="muted legend">A bar runs from start to end, with a dot for each delta, and is dashed if nothing closed it. A diamond is a result or a single event. A number leads to its finding.</p>`}
${findings.length > 0 && markup`<h2>Findings</h2>\n${findings.map((finding, index) => card(finding, index + 1, checked))}`}
<h2>Rules</h2>
${ruleList(
  "Judged",
  judged.map((rule) => [rule, ruleText(rule)]),
)}${ruleList("No chance to judge", reasons(true))}${ruleList("Cannot be seen from outside", reasons(false))}`,
  );
}

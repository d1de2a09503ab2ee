// Draws a timeline as SVG, with a numbered pin for each finding.
import type { Finding, Occurrence } from "@runwire/checker";
import { type Markup, markup } from "../reports/markup.js";
import type { Row, Span, Timeline } from "./timeline.js";

/** One occurrence of a finding. `number` is the finding's, from 1. */
export interface Pin {
  readonly number: number;
  readonly finding: Finding;
  readonly occurrence: Occurrence;
}

function duration(ms: number): string {
  return Math.abs(ms) < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** A pin's width in pixels, and about how many fit across a chart. */
const PIN = 21;
const PINS_ACROSS = 45;
/** With more events than this, the dots for deltas would run together. */
const MAX_DOTTED = 150;
const MAX_TICKS = 12;

/** The least of 1, 2, 5, 10, 20 and so on that keeps the axis within its ticks. */
function tickStep(events: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => events / size <= MAX_TICKS);
    if (step) return step;
  }
}

/** Pins that would cover each other line up towards the middle of the chart, and a repeat among them is left out. */
function spaced(pins: readonly Pin[], events: number): { item: Pin; shift: number }[] {
  const placed: { item: Pin; shift: number }[] = [];
  const indexOf = ({ occurrence }: Pin): number => occurrence.eventIndex ?? 0;
  for (const item of pins) {
    const near = placed.filter(
      (other) => Math.abs(indexOf(other.item) - indexOf(item)) < events / PINS_ACROSS,
    );
    if (near.some((other) => other.item.number === item.number)) continue;
    placed.push({ item, shift: PIN * near.length * (indexOf(item) < events / 2 ? 1 : -1) });
  }
  return placed;
}

/**
 * Draws a stream with a column for each event. Real time would pile a burst of events on one spot, so it only
 * labels the axis. Positions are SVG attributes, because the page's policy admits no inline styles.
 */
export function chart(timeline: Timeline, total: number, pins: readonly Pin[]): Markup {
  const events = Math.max(1, timeline.fullFrom ?? total);
  const percent = (columns: number): string => `${((100 * Math.min(columns, events)) / events).toFixed(3)}%`;
  const step = tickStep(events);
  const ticks = Array.from({ length: Math.ceil(events / step) }, (_, index) => index * step);
  const grid = ticks.map(
    (tick) => markup`<line class="grid" x1="${percent(tick + 0.5)}" x2="${percent(tick + 0.5)}" y2="100%"/>`,
  );

  function bar({ from, to, cutAt }: Span): Markup | false {
    // A closed bar leaves a tenth of a column free at each end. An open one stops under the pin that says so.
    const end = to === undefined ? (cutAt ?? events - 0.5) + 0.5 : to + 0.9;
    const [began, ended] = [timeline.times[from], timeline.times[to ?? -1]];
    const took = began !== undefined && ended !== undefined ? `, ${duration(ended - began)}` : "";
    const title = to === undefined ? `From event ${from}, never closed` : `Events ${from} to ${to}${took}`;
    const width = Math.max(Math.min(end, events) - from - 0.1, events / 400);
    return (
      from < events &&
      markup`<rect class="${to === undefined ? "bar open" : "bar"}" x="${percent(from + 0.1)}" width="${percent(width)}" y="11" height="18" rx="4"><title>${title}</title></rect>`
    );
  }

  function pin({ number, finding, occurrence }: Pin, shift: number): Markup {
    const x = percent((occurrence.eventIndex ?? 0) + 0.5);
    return markup`<a href="#finding-${number}" class="pin ${finding.level}"><title>${finding.rule}: ${occurrence.message}</title><svg x="${x}"><circle cx="${shift}" cy="20" r="10"/><text x="${shift}" y="24">${number}</text></svg></a>`;
  }

  function track(row: Row | undefined, here: readonly Pin[]): Markup {
    const drawn = spaced(here, events).map(({ item, shift }) => pin(item, shift));
    const marks = row?.marks
      .filter(({ index, stands }) => index < events && (stands || events <= MAX_DOTTED))
      .map(({ index, stands }) =>
        stands
          ? markup`<svg x="${percent(index + 0.5)}"><path class="point" d="M0 13l7 7-7 7-7-7z"><title>Event ${index}</title></path></svg>`
          : markup`<circle class="delta" cx="${percent(index + 0.5)}" cy="20" r="2"/>`,
      );
    const label = row?.label ?? "Not on any item";
    return markup`<div class="row ${row?.kind}"><div class="label${row?.tag !== undefined && " tagged"}" title="${label}"><b>${label}</b><span>${row?.tag !== undefined && `${row.tag} · `}${row?.detail}</span></div>
<svg class="track" role="group" aria-label="${label}">${grid}${row?.spans.map(bar)}${marks}${drawn}</svg></div>\n`;
  }

  const placed = pins
    .filter(({ occurrence }) => (occurrence.eventIndex ?? Infinity) < events)
    .map((item) => ({ ...item, row: timeline.rowOf(item.occurrence) }));
  const on = (row: Row | undefined): Pin[] => placed.filter((item) => item.row === row);
  const axis = ticks.map((tick) => {
    const time = timeline.times[tick];
    return markup`<text x="${percent(tick + 0.5)}" y="17">${tick}</text>${time !== undefined && markup`<text class="time" x="${percent(tick + 0.5)}" y="32">${duration(time)}</text>`}`;
  });

  return markup`<div class="chart"><div class="rows">
<div class="row axis"><div class="label"><span>Event</span><span>${timeline.times.some((time) => time !== undefined) && "Time"}</span></div><svg class="track">${axis}</svg></div>
${timeline.rows.map((row) => track(row, on(row)))}${on(undefined).length > 0 && track(undefined, on(undefined))}</div></div>
${timeline.fullFrom !== undefined && markup`<p class="muted">The chart shows the first ${events} of ${total} events. All were checked.</p>`}`;
}

// The style sheet of the HTML report. Its colours are those of every page that we write.
export const STYLE = `
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.2rem; }
h3 { margin: 1.75rem 0 0; font-size: 1rem; }
h4 { margin: 1.1rem 0 .35rem; color: var(--muted); font-size: .75rem; letter-spacing: .05em; text-transform: uppercase; }
p, ul { margin: .4rem 0; }
ul { padding-left: 1.25rem; }
li, p { overflow-wrap: anywhere; }
a { text-decoration: none; }
a:hover { text-decoration: underline; }
.muted { color: var(--muted); }
.verdict { margin: 1rem 0; padding: .7rem 1rem; border-radius: 8px; font-size: 1.1rem; font-weight: 600; }
.good { color: var(--good); background: var(--good-bg); }
.warn { color: var(--warn); background: var(--warn-bg); }
.bad { color: var(--bad); background: var(--bad-bg); }
.chip { display: inline-block; padding: 0 .45rem; border-radius: 1rem; font-size: .82rem; white-space: nowrap;
  font-variant-numeric: tabular-nums; }
.chip.muted, .tag { background: var(--panel); }
.tag { padding: 0 .4rem; border: 1px solid var(--line); border-radius: 4px; color: var(--muted); font-size: .75rem; }
.legend, .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); }
.legend { gap: .3rem 1.2rem; padding: 0; color: var(--muted); font-size: .85rem; }
.legend li { display: flex; align-items: baseline; gap: .5rem; }
.legend .chip { flex: 0 0 1.7rem; text-align: center; }
.legend b { margin-right: .3rem; color: var(--fg); }
.cards { gap: .75rem; align-items: start; }
.card { padding: .75rem 1rem; border: 1px solid var(--line); border-radius: 8px; overflow-wrap: anywhere; }
.card h3 { margin: 0; }
.card summary { padding: .2rem 0; cursor: pointer; }
.cause { margin: .75rem 0; }
.cause h3 span { font-weight: 400; }
.filter { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; margin: .5rem 0; border: 1px solid var(--line); border-radius: 8px; }
.scroll { overflow-x: auto; }
table { width: 100%; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
.matrix td { white-space: nowrap; }
.matrix thead th { vertical-align: top; }
.matrix tbody th { font-weight: 400; }
.matrix tfoot { background: var(--panel); }
small { display: block; color: var(--muted); font-size: .75rem; font-weight: 400; }
.row { display: flex; align-items: center; gap: .5rem; padding: .3rem .6rem; border-bottom: 1px solid var(--line); }
.row .name { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.row .lane { flex: 0 0 5.2rem; text-align: center; line-height: 1.2; }
.row.head { position: sticky; top: 0; margin-top: 1.5rem; background: var(--bg); border-bottom-width: 2px; }
.row.head h3 { margin: 0; }
.row.head .lane { color: var(--muted); font-size: .75rem; overflow-wrap: anywhere; }
summary.row { cursor: pointer; list-style: none; }
summary.row::before { content: "▸"; width: .7rem; color: var(--muted); }
details[open] > summary.row::before { content: "▾"; }
summary.row:hover, details[open] > summary.row { background: var(--panel); }
.fixture { padding: .5rem 1rem 1.25rem 1.8rem; border-bottom: 1px solid var(--line); scroll-margin-top: 5.5rem; }
.fixture pre, .events { padding: .5rem .75rem; border-radius: 6px; background: var(--panel); }
.fixture td pre { margin-top: .3rem; }
.fixture td:nth-child(-n + 2) { width: 1%; white-space: nowrap; }
.fixture tr:last-child td { border-bottom: 0; }
.events { margin: 0; padding-left: 2.6rem; }
.events li::marker { color: var(--muted); font-size: .75rem; }
@media (max-width: 46rem) {
  body { padding: 1rem .75rem 3rem; }
  /* A row of lanes is wider than a phone, so each cell becomes a line that names its lane. */
  .matrix thead { display: none; }
  .matrix tr, .results tr { display: block; padding: .35rem 0; border-bottom: 1px solid var(--line); }
  .matrix th, .matrix td, .results td { display: block; padding: .05rem .3rem; border: 0; white-space: normal; }
  .matrix tbody th { font-weight: 600; }
  .matrix td::before { content: attr(data-lane); display: inline-block; width: 8rem; color: var(--muted); font-size: .8rem; }
  .results td:nth-child(-n + 2) { display: inline; }
  .row { gap: .1rem; padding-inline: .2rem; }
  .row .lane { flex-basis: 1.8rem; }
  .row.head .lane { writing-mode: vertical-rl; text-align: end; align-self: end; display: flex; align-items: center; }
  .fixture { padding-inline: .3rem; scroll-margin-top: 10rem; }
}
`;

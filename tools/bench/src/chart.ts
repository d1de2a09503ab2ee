// Draws docs/reference/performance.svg.
import { PACES } from "./body.js";
import { clients } from "./contestant.js";
import type { Timing } from "./measure.js";
import { clientsIn } from "./report.js";
import { format, geometricMean, ratios } from "./targets.js";

const WIDTH = 760;
const LEFT = 150;
const RIGHT = WIDTH - 100;
const TOP = 64;
const ROW = 26;

const STYLE = `
  svg { --paper: #fff; --ink: #1f2328; --soft: #59636e; --grid: #d8dee4; --ours: #0969da; --peer: #bc4c00 }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #0d1117; --ink: #f0f6fc; --soft: #9198a1; --grid: #30363d; --ours: #4493f8; --peer: #f0883e }
  }
  rect { fill: var(--paper) }
  text { font: 13px system-ui, sans-serif; fill: var(--ink) }
  .title { font-weight: 600 }
  .soft { fill: var(--soft) }
  line { stroke: var(--grid) }
  .ours { fill: var(--ours) }
  .peer { fill: var(--peer) }`;

/** Each client's time over the floor's, on a logarithmic axis: a dot per workload, and their mean. */
export function chart(timings: Timing[]): string {
  const names = clientsIn(timings).filter((name) => name !== "floor");
  const all = names.flatMap((name) => ratios(timings, name, "floor")).map(({ value }) => Math.log10(value));
  const low = Math.min(0, ...all);
  const high = Math.ceil(Math.max(1, ...all));
  const x = (ratio: number): string =>
    (LEFT + ((Math.log10(ratio) - low) / (high - low)) * (RIGHT - LEFT)).toFixed(1);
  const height = TOP + PACES.length * (names.length + 1) * ROW + 30;
  const title = "Time to consume a run, as a multiple of parsing it (less is better)";

  const parts = [
    `<title>${title}</title><style>${STYLE}</style><rect width="100%" height="100%"/>`,
    `<text class="title" x="12" y="24">${title}</text>`,
    '<text class="soft" x="12" y="43">Small dots are workloads. The large dot and the figure are their geometric mean.</text>',
  ];
  for (let power = 0; power <= high; power++) {
    const at = x(10 ** power);
    const label = power === 0 ? "floor" : `${format(10 ** power)}×`;
    parts.push(
      `<line x1="${at}" x2="${at}" y1="${TOP}" y2="${height - 30}"/>`,
      `<text class="soft" x="${at}" y="${height - 12}" text-anchor="middle">${label}</text>`,
    );
  }
  let y = TOP - ROW / 2;
  for (const pace of PACES) {
    y += ROW;
    parts.push(`<text class="title" x="12" y="${y + 4}">At ${pace} pace</text>`);
    const paced = timings.filter((timing) => timing.pace === pace);
    for (const name of names) {
      y += ROW;
      const samples = ratios(paced, name, "floor");
      const mean = geometricMean(samples);
      if (mean === undefined) continue;
      const side = clients[name].label.startsWith("Runwire") ? "ours" : "peer";
      parts.push(
        `<text x="12" y="${y + 4}">${clients[name].label}</text>`,
        ...samples.map(
          ({ value }) => `<circle class="${side}" cx="${x(value)}" cy="${y}" r="3" opacity=".5"/>`,
        ),
        `<circle class="${side}" cx="${x(mean.value)}" cy="${y}" r="6"/>`,
        `<text x="${WIDTH - 12}" y="${y + 4}" text-anchor="end">${format(mean.value)}×</text>`,
      );
    }
  }
  const size = `width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img">\n${parts.join("\n")}\n</svg>\n`;
}

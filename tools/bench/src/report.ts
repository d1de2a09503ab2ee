// The figures as Markdown tables, for the terminal and for docs/reference/performance.md.
import { cpus } from "node:os";
import { PACES } from "./body.js";
import { type ClientName, clients } from "./contestant.js";
import type { Timing } from "./measure.js";
import { type Figures, format, geometricMean, ratios, type Verdict } from "./targets.js";

/** A titled Markdown table, padded to read well in a terminal too. Nothing if it has no rows. */
function section(title: string, head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const widths = head.map((name, i) => Math.max(name.length, ...rows.map((row) => row[i]?.length ?? 0)));
  // The first column holds names, and the others figures.
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  const line = (cells: string[]): string => `| ${cells.map(pad).join(" | ")} |`;
  const rule = widths.map((width, i) => "-".repeat(width - 1) + (i === 0 ? "-" : ":"));
  return [`### ${title}\n\n${[head, rule, ...rows].map(line).join("\n")}`];
}

export function clientsIn(timings: Timing[]): ClientName[] {
  return (Object.keys(clients) as ClientName[]).filter((name) => timings.some(({ ms }) => name in ms));
}

function times(pace: string, timings: Timing[]): string[] {
  const names = clientsIn(timings);
  const rows = timings.map(({ workload, ms }) => [
    workload,
    ...names.map((name) => {
      const own = ms[name];
      if (own === undefined) return "-";
      return name === "floor" || !ms.floor ? format(own) : `${format(own)} (${format(own / ms.floor)}×)`;
    }),
  ]);
  if (names.includes("floor")) {
    const means = names.map((name) => geometricMean(ratios(timings, name, "floor")));
    rows.push(["geometric mean", ...means.map((mean) => (mean ? `${format(mean.value)}×` : "-"))]);
  }
  const head = ["Workload", ...names.map((name) => clients[name].label)];
  return section(`Time at ${pace} pace, in ms (and times the floor)`, head, rows);
}

export function report(
  { timings, scaling, memory, interfaces, hooks = [], sizes }: Figures,
  verdicts: Verdict[],
): string {
  const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${process.platform} ${process.arch}`;
  const kilobytes = (bytes: number): string => format(Math.max(0, Math.round(bytes / 1000)));
  return [
    `Measured with Node ${process.versions.node} on ${machine}.`,
    ...PACES.flatMap((pace) => {
      const paced = timings.filter((timing) => timing.pace === pace);
      return times(pace, paced);
    }),
    ...section(
      "Runwire's time at ten times the events, in ms",
      ["Workload", "1×", "10×", "Ratio"],
      scaling.map(({ workload, once, tenfold }) => [
        workload,
        ...[once, tenfold, tenfold / once].map(format),
      ]),
    ),
    ...section(
      "Each interface, in ms (and times its baseline)",
      ["Interface", "Baseline", "Usual size", "Usual", "10×"],
      interfaces.map(({ name, baseline, unit, sizes }) => [
        name,
        baseline,
        `${format(sizes[0].size)} ${unit}`,
        ...sizes.map(({ ms, baselineMs }) => `${format(ms)} (${format(ms / baselineMs)}×)`),
      ]),
    ),
    ...section(
      "React hooks in Chromium: script time (and the longest task), in ms",
      ["Answer", ...(hooks[0]?.costs.map(({ label }) => label) ?? [])],
      hooks.map(({ pace, costs }) => [
        pace,
        ...costs.map(({ script, longestTask }) => `${format(script)} (${format(longestTask)})`),
      ]),
    ),
    ...section(
      "Heap that Runwire keeps after a run, in KB",
      ["Run", "20,000 events", "200,000 events"],
      memory.map(({ workload, once, tenfold }) => [workload, kilobytes(once), kilobytes(tenfold)]),
    ),
    ...section(
      "Bundle size, in bytes",
      ["Client", "Minified", "Gzipped"],
      Object.entries(sizes).map(([name, { minified, gzipped }]) => [
        name === "events" ? "Runwire, streamEvents" : clients[name as ClientName].label,
        format(minified),
        format(gzipped),
      ]),
    ),
    ...section(
      "Targets",
      ["Target", "Measured", "Result"],
      verdicts.map(({ target, measured, met }) => [target, measured, met ? "met" : "**missed**"]),
    ),
  ].join("\n\n");
}

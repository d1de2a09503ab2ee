// Brings a ledger of format 1 up to format 2. It had features only where a line stated them, and no extension ranges.
import { featuresOf } from "./features.js";
import { differences, type Entries, type Entry, FORMAT, fold, type Line, ownerOf, show } from "./ledger.js";
import { ledgerOf, type Project } from "./project.js";

function restated(entry: Entry, source: Entries): Entry {
  const others = Object.entries(entry.traits).filter(([key]) => !/^(oneof\.)?features\b/.test(key));
  const features = { ...featuresOf(source.get(entry.name)), ...featuresOf(entry) };
  return { ...entry, traits: { ...Object.fromEntries(others), ...features } };
}

/** The lines that a ledger lacks for today's format. What it never recorded is taken from `source`. */
export function upgradeOf(project: Project, lines: Line[], source: Entries): Line[] {
  const { entries, format } = fold(lines, project.facts?.kinds);
  if (format === FORMAT) return [];
  const changed = [...entries.values()].flatMap((entry) => {
    const after = restated(entry, source);
    return differences(entry, after).length > 0 ? [after] : [];
  });
  const ranges = [...source.values()].filter(
    (entry) => entry.kind === "extensions" && entries.has(ownerOf(entry)),
  );
  return [
    { text: `format ${FORMAT}`, at: { file: ledgerOf(project), line: 1 } },
    ...[...changed, ...ranges].map((entry) => ({ text: show(entry), at: entry.at })),
  ];
}

import { readFileSync } from "node:fs";
import { type Shim, shims } from "../src/index.js";

export const PAGE = new URL("../../../docs/shims.md", import.meta.url);

const PLACES: Record<Shim["place"], string> = {
  request: "out, last",
  retired: "in, after middleware",
  downgrade: "in, after verification",
};

/** Descriptions are comments in the table's source, so that they add nothing to the client's bundle. */
function descriptionOf(name: string): string {
  const source = readFileSync(new URL("../src/table.ts", import.meta.url), "utf8");
  const comment = new RegExp(`((?: *//.*\\s+)+)\\{\\s+name: "${name}"`).exec(source)?.[1];
  if (!comment) throw new Error(`The row ${name} needs a comment above it that says what it does.`);
  return comment.replace(/\s*\/\/ /g, " ").trim();
}

/** The page, with the part between its two markers made from the table. */
export function renderPage(page: string): string {
  const gates = [...new Set(shims.map((shim) => `\`${shim.upTo}\``))];
  const head = ["Row", "Up to", "Place", "What it does", "Loses"];
  const rows = shims.map(({ name, upTo, place, loses }) => [
    `\`${name}\``,
    upTo,
    PLACES[place],
    descriptionOf(name),
    loses ?? "nothing",
  ]);
  // Padded as the formatter pads, so that the two agree.
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const table = [
    `There are ${rows.length} rows, behind the gates ${gates.join(", ")}.`,
    "",
    ...[head, widths.map((width) => "-".repeat(width)), ...rows].map(
      (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`,
    ),
  ].join("\n");
  const markers = /(<!-- generated.*-->\n)[\s\S]*(<!-- end -->)/;
  if (!markers.test(page)) throw new Error("docs/shims.md has lost the markers around its table.");
  return page.replace(markers, (_, start, end) => `${start}${table}\n\n${end}`);
}

// Renders the table of rows in docs/protos/shims.md.
import { readFileSync } from "node:fs";
import { serverShims, shims } from "../src/index.js";

export const PAGE = new URL("../../../docs/protos/shims.md", import.meta.url);

/** A written row comes first, because it takes the place of the generated row of its name. */
const SOURCES = ["../src/table.ts", "../src/gen/rows.ts"];

/** Descriptions are comments in the table's source, so that they add nothing to the client's bundle. */
function descriptionOf(name: string): string {
  const source = SOURCES.map((file) => readFileSync(new URL(file, import.meta.url), "utf8")).join("");
  const comment = new RegExp(`((?: *//.*\\s+)+)\\{\\s+name: "${name}"`).exec(source)?.[1];
  if (!comment) throw new Error(`The row ${name} needs a comment above it that says what it does.`);
  return comment.replace(/\s*\/\/ /g, " ").trim();
}

/** The page, with the part between its two markers made from the table. */
export function renderPage(page: string): string {
  const head = ["Row", "Cutoff", "Place", "What it does", "Loses"];
  const rows = [...shims, ...serverShims].map(({ name, upTo, place, loses }) => [
    `\`${name}\``,
    upTo,
    place,
    descriptionOf(name),
    loses ?? "nothing",
  ]);
  // Padded as the formatter pads, so that the two agree.
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const table = [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
  const markers = /(<!-- generated.*-->\n)[\s\S]*(<!-- end -->)/;
  if (!markers.test(page)) throw new Error("docs/protos/shims.md has lost the markers around its table.");
  return page.replace(markers, (_, start, end) => `${start}${table}\n\n${end}`);
}

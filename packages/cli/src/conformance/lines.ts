// Terminal output as spans of text, so that a peer's text is escaped and measured before colour is added.
import { styleText } from "node:util";
import { printableLine } from "../terminal.js";

const STYLES = { good: "green", warn: "yellow", bad: "red", muted: "dim", strong: "bold" } as const;

/** A piece of text in one colour. A line is a list of them, and so is a cell of a table. */
export type Span = [text: string, tone?: keyof typeof STYLES];
export type Line = Span[];

/** A line of one span, two spaces in. */
export function plain(text: string): Line {
  return [[`  ${text}`]];
}

export function indented(texts: string[]): Line[] {
  return texts.map((text) => [[`    ${text}`]]);
}

/** A title over its lines, or nothing if there are none. */
export function section(title: string, lines: Line[]): Line[] {
  return lines.length > 0 ? [[], [[title, "strong"]], ...lines] : [];
}

function widthOf(cell: Span[]): number {
  return cell.reduce((sum, [text]) => sum + printableLine(text).length, 0);
}

/** The width of each column of these rows. */
export function widthsOf(rows: Span[][][]): number[] {
  return (rows[0] ?? []).map((_, column) => Math.max(...rows.map((cells) => widthOf(cells[column] ?? []))));
}

/** One row of a table. Its last cell is not padded. */
export function aligned(cells: Span[][], widths: number[]): Line {
  return cells.flatMap((cell, column): Span[] => {
    if (column === cells.length - 1) return cell;
    return [...cell, [" ".repeat((widths[column] ?? 0) - widthOf(cell) + 2)]];
  });
}

/** `styleText` adds colour only where stdout is a terminal that has it. */
export function draw(lines: Line[]): string {
  const drawSpan = ([text, tone]: Span): string =>
    tone ? styleText(STYLES[tone], printableLine(text), { stream: process.stdout }) : printableLine(text);
  return lines.map((line) => `${line.map(drawSpan).join("")}\n`).join("");
}

// Finds a quote in a source file and replaces it, or says where the quoted code seems to have gone.

export interface Edit {
  file: string;
  find: string;
  replace: string;
}

/** An edit that no longer fits the source. */
export class StaleEdit extends Error {}

/** The number of the first line of each occurrence. */
export function linesOf(find: string, text: string): number[] {
  const lines: number[] = [];
  for (let at = text.indexOf(find); at >= 0; at = text.indexOf(find, at + 1)) {
    lines.push(text.slice(0, at).split("\n").length);
  }
  return lines;
}

function trigramsOf(text: string): Set<string> {
  const squeezed = text.replace(/\s+/g, "");
  return new Set(Array.from(squeezed, (_, at) => squeezed.slice(at, at + 3)));
}

/** The line that holds most of the quote, and of two such the shorter. A quote is often part of a line. */
function nearestLine(find: string, text: string): string {
  const wanted = trigramsOf(find);
  const [nearest] = text
    .split("\n")
    .map((line, index) => {
      const shared = [...trigramsOf(line)].filter((trigram) => wanted.has(trigram)).length;
      return { line: line.trim(), number: index + 1, shared };
    })
    .sort((a, b) => b.shared - a.shared || a.line.length - b.line.length);
  return nearest?.shared ? `. The nearest is line ${nearest.number}: ${nearest.line}` : "";
}

/** Throws `StaleEdit` unless the text to find occurs exactly once. */
export function applyEdit({ file, find, replace }: Edit, text: string): string {
  const lines = linesOf(find, text);
  const quote = JSON.stringify(find);
  if (lines.length === 0) throw new StaleEdit(`${file} does not contain ${quote}${nearestLine(find, text)}`);
  if (lines.length > 1) {
    throw new StaleEdit(`${file} contains ${quote} more than once, on lines ${lines.join(", ")}`);
  }
  // A function, because `$&` and its kin are special in a replacement string.
  return text.replace(find, () => replace);
}

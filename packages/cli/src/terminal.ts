/** Control characters other than tab and line feed, and the marks that reorder a line. */
const CONTROLS = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * A peer's text with its control characters written out, so that it cannot drive the terminal. The escapes
 * are JSON's, so the output of `JSON.stringify` still parses to the same value.
 */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** As `printable`, for a place where a line break would pass for a line of ours. */
export function printableLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

// Cuts the piece of a frame that a finding quotes.
const LENGTH = 200;
/** How much of a long frame's start is shown, which is enough for its type. */
const START = 60;
/** How much must be in view from the key on, for its value to show. */
const KEY_AND_VALUE = 50;

/** A frame on one line. Of a long one: its start, and the stretch around the key that `path` ends in. */
export function excerptOf(text: string, path: string | undefined): string {
  const key = path?.split("/").findLast((step) => !/^\d+$/.test(step));
  const at = key ? text.indexOf(JSON.stringify(key)) : -1;
  const clip = (from: number, to: number): string => text.slice(from, to) + (to < text.length ? "…" : "");
  const isInView = at < LENGTH - KEY_AND_VALUE || text.length <= LENGTH;
  const shown = isInView ? clip(0, LENGTH) : clip(0, START) + clip(at, at + LENGTH - START);
  // A slice would keep the whole frame alive. The round trip also replaces half of a surrogate pair.
  return Buffer.from(shown.replace(/\s*\n\s*/g, " ")).toString();
}

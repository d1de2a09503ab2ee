const LENGTH = 200;

/** A frame on one line. Of a long one: its start, and the stretch around the key that `path` ends in. */
export function excerptOf(text: string, path: string | undefined): string {
  const key = path?.split("/").findLast((step) => !/^\d+$/.test(step));
  const at = key ? text.indexOf(JSON.stringify(key)) : -1;
  const clip = (from: number, to: number): string => text.slice(from, to) + (to < text.length ? "…" : "");
  const shown =
    at < LENGTH - 50 || text.length <= LENGTH ? clip(0, LENGTH) : clip(0, 60) + clip(at, at + LENGTH - 60);
  // A slice would keep the whole frame alive. The round trip also replaces half of a surrogate pair.
  return Buffer.from(shown.replace(/\s*\n\s*/g, " ")).toString();
}

/**
 * Tells the encoding of a text file that a user gives us. This entry serves the Runwire packages and is
 * outside the compatibility promise.
 */
// Not `@exodus/bytes`, which has the web's own test: it ships no CommonJS, so Jest could not load the checker.
import { detect } from "chardet";

/** The label to give a `TextDecoder`, from a file's first two bytes or more. PowerShell writes UTF-16. */
export function encodingOf(start: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  // Two bytes hold a byte order mark, and give the library nothing to guess from.
  const marked = detect(start.subarray(0, 2));
  // Fixtures and recordings in UTF-16 with no mark opened in our first release, so they must keep opening, and
  // neither library reads them. They begin with an ASCII character, half of which is a zero byte.
  if (marked === "UTF-16BE" || start[0] === 0) return "utf-16be";
  if (marked === "UTF-16LE" || start[1] === 0) return "utf-16le";
  return "utf-8";
}

/**
 * Recovers a response's body from what a browser saved of it. Browsers drop, cut and recode bodies, and none of
 * that may count against the producer.
 */
import { isUtf8 } from "node:buffer";
import { sseFrame } from "../frames/frame.js";
import type { Ending } from "./body.js";

/** The parts of a HAR entry that tell of its body. */
export interface SavedBody {
  readonly text: string;
  readonly isBase64: boolean;
  /** The length in bytes that the browser received, after decompression. */
  readonly size: number | undefined;
  /** The data of each SSE frame, which Chromium keeps even when it drops the body. */
  readonly frames: readonly string[];
  /** Chromium's reason for a request that did not complete, such as `net::ERR_ABORTED`. */
  readonly error: string | undefined;
}

export interface RecoveredBody {
  readonly bytes: Buffer;
  readonly ending: Ending;
  /** What the browser lost, in words that follow the entry's name. */
  readonly loss?: string;
}

/** Firefox saves this much of a body, unless `devtools.netmonitor.responseBodyLimit` is changed. */
const FIREFOX_LIMIT = 2 ** 20;
/** The longest UTF-8 character: a cut can fall inside one, and take it along. */
const CHARACTER_SIZE = 4;
/** Chromium's errors that mean that the server's side broke off. Any other can be the page's or the network's. */
const BROKEN_BY_SERVER = /INCOMPLETE_CHUNKED_ENCODING|CONNECTION_(RESET|CLOSED)/;

function nothing(loss: string): RecoveredBody {
  return { bytes: Buffer.alloc(0), ending: "abandoned", loss };
}

export function recoverBody(saved: SavedBody): RecoveredBody {
  const { text, size = 0, frames, error } = saved;
  const failure = error && BROKEN_BY_SERVER.test(error) ? "reset" : "abandoned";
  if (text === "") {
    if (frames.length === 0) return nothing("has no response body, and was skipped");
    return { bytes: Buffer.from(frames.map(sseFrame).join("")), ending: failure };
  }

  const bytes = bytesOf(saved);
  if (!bytes)
    return nothing("is a binary body that the browser saved as text, which spoils it. It was not judged");

  const kept = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
  // A protobuf frame can end in a zero or two of its own, so only a run of them is padding.
  const isPadded = bytes.length - kept.length >= (saved.isBase64 ? 16 : 1);
  const stopsAtLimit = size > bytes.length && Math.abs(bytes.length - FIREFOX_LIMIT) <= CHARACTER_SIZE;
  if (!isPadded && !stopsAtLimit) return { bytes, ending: error ? failure : "closed" };
  const loss = `was cut by the browser after ${kept.length} bytes, and the rest was not judged. In Firefox, set devtools.netmonitor.responseBodyLimit to 0`;
  return { bytes: kept, ending: "abandoned", loss };
}

/** Undefined for protobuf that went through a text decoder, which replaces every byte that is not UTF-8. */
function bytesOf({ text, isBase64, size }: SavedBody): Buffer | undefined {
  // Firefox labels such a text as base64. A frame's length always begins with a zero byte.
  if (text.startsWith("\0")) return undefined;
  if (isBase64) return Buffer.from(text, "base64");
  // Chromium reads a body that names no charset as windows-1252, so each byte has become one character.
  return (text.length === size && fromWindows1252(text)) || Buffer.from(text);
}

/** The bytes from 0x80 to 0x9F in windows-1252. Every other byte stands for itself. Node has no encoder for it. */
const FROM_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const BEYOND_LATIN1 = /[\u0100-\uffff]/g;

/** Undefined unless the text is misread UTF-8. It then came from a tool that counts a size in characters. */
function fromWindows1252(text: string): Buffer | undefined {
  const latin1 = text.replace(BEYOND_LATIN1, (character) => {
    const index = FROM_0X80.indexOf(character);
    // No UTF-8 has the byte 0xFF.
    return String.fromCharCode(index < 0 ? 0xff : 0x80 + index);
  });
  const bytes = Buffer.from(latin1, "latin1");
  return isUtf8(bytes) ? bytes : undefined;
}

// Cuts a binary body into frames.
import { type Emit, overLimit, type Report } from "./problem.js";
import type { FrameReader } from "./sse.js";

/** The bytes of the big-endian length before each frame. */
const PREFIX = 4;

/** Reads length-prefixed frames (PB-4). An emitted frame may be a view of the read, so decode it at once. */
export function createBinaryReader(emit: Emit<Uint8Array>, report: Report, maxSize: number): FrameReader {
  // The frame being read: how much of its prefix has come, its size, and how much of its body is in `buffer`.
  let prefixBytes = 0;
  let size = 0;
  let filled = 0;
  /** Only for a frame that spans reads. Any other is emitted without a copy. */
  let buffer: Uint8Array | undefined;
  /** Set after an oversized frame, for a `report` that does not throw. */
  let lost = false;

  return {
    push(bytes: Uint8Array): void {
      let at = 0;
      while (!lost) {
        while (prefixBytes < PREFIX && at < bytes.length) {
          size = size * 256 + (bytes[at] as number);
          prefixBytes++;
          at++;
        }
        if (prefixBytes < PREFIX) return;
        if (size + PREFIX > maxSize) {
          // Judged from the prefix, before anything is allocated. No later frame can be found.
          report.fatal("limit", "PB-8", overLimit(`A frame of ${size + PREFIX} bytes`, "frameSize", maxSize));
          lost = true;
          return;
        }
        let frame = bytes.subarray(at, at + size - filled);
        at += frame.length;
        if (frame.length < size) {
          buffer ??= new Uint8Array(size);
          buffer.set(frame, filled);
          filled += frame.length;
          if (filled < size) return;
          frame = buffer;
        }
        prefixBytes = 0;
        size = 0;
        filled = 0;
        buffer = undefined;
        emit(frame);
      }
    },
    end(): void {
      if (prefixBytes > 0 && !lost) {
        report.fatal("truncated", "PB-5", "The body ended inside a frame. Check the producer and any proxy.");
      }
    },
  };
}

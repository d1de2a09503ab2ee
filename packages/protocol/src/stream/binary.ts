import { type Emit, overLimit, type Report } from "./problem.js";
import type { FrameReader } from "./sse.js";

const PREFIX = 4;

/** Reads length-prefixed frames (PB-4). An emitted frame may be a view of the read, so decode it at once. */
export function createBinaryReader(emit: Emit<Uint8Array>, report: Report, maxSize: number): FrameReader {
  let prefixBytes = 0;
  let size = 0;
  let filled = 0;
  let buffer: Uint8Array | undefined;
  let lost = false;

  return {
    push(bytes: Uint8Array): void {
      let at = 0;
      while (!lost) {
        for (; prefixBytes < PREFIX && at < bytes.length; prefixBytes++)
          size = size * 256 + (bytes[at++] as number);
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
        prefixBytes = size = filled = 0;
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

// Cuts a text/event-stream body into frames.
import { overLimit, type Report } from "./problem.js";

/** Takes a body read by read. Where the reads were cut makes no difference to the frames. */
export interface FrameReader {
  push(bytes: Uint8Array): void;
  end(): void;
}

/**
 * Reads Server-Sent Events and emits the data of each frame, with the line on which it starts. A frame is
 * emitted by the read that completes it, even one that ends in a bare CR. `mendLine` may rewrite each line before
 * it is read, except those of a frame that is only one `data:` line of JSON.
 */
export function createSseReader(
  emit: (data: string, line: number) => void,
  report: Report,
  maxSize: number,
  mendLine?: (text: string, line: number) => string,
): FrameReader {
  const decoder = new TextDecoder();
  // It never sees the start of the body, so a U+FEFF that it meets is text and no byte order mark.
  const wholeDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
  /** Whether the last read ended in an ASCII byte, and so not inside a character. */
  let endedOnCharacter = false;
  /** The start of a line whose end has not come. */
  let unfinished = "";
  /** The data lines of the current frame, joined. */
  let data: string | undefined;
  let line = 0;
  let dataLine = 0;
  /** Whether the last read ended in a CR, which an LF at the start of the next one belongs to. */
  let afterCr = false;
  /** Whether the rest of the current frame is being skipped, for a `report` that does not throw. */
  let oversized = false;

  function checkSize(lineLength: number): void {
    if (lineLength + (data?.length ?? 0) <= maxSize) return;
    if (!oversized) report.fatal("limit", "SSE-8", overLimit("A frame", "frameSize", maxSize));
    oversized = true;
    data = undefined;
    // What is left of the line reads as a comment.
    unfinished = ":";
  }

  function takeLine(given: string): void {
    line++;
    const text = mendLine?.(given, line) ?? given;
    checkSize(text.length);
    unfinished = "";
    if (text === "") {
      const frame = data;
      data = undefined;
      if (!oversized && frame?.trim()) emit(frame, dataLine);
      oversized = false;
    } else if (text.startsWith("data:") || text === "data") {
      // One space after the colon belongs to the syntax. Comments and other fields are ignored.
      const value = text.slice(text[5] === " " ? 6 : 5);
      if (data === undefined) dataLine = line;
      data = data === undefined ? value : `${data}\n${value}`;
    }
  }

  function takeText(read: string): void {
    let start = afterCr && read[0] === "\n" ? 1 : 0;
    const hasCr = read.includes("\r");
    afterCr = hasCr && read.endsWith("\r");
    const text = hasCr ? read.replace(/\r\n?/g, "\n") : read;
    // Only the new text is searched, so a long line in small reads costs no more than in one.
    for (let end = text.indexOf("\n", start); end >= 0; end = text.indexOf("\n", start)) {
      // Nearly every frame is one line of JSON and a blank line, and needs no keeping between the two.
      const isFresh = !unfinished && data === undefined && !oversized && end - start < maxSize;
      if (isFresh && text[end + 1] === "\n" && text.slice(start, start + 7) === "data: {") {
        line += 2;
        emit(text.slice(start + "data: ".length, end), line - 1);
        start = end + 2;
      } else {
        takeLine(unfinished + text.slice(start, end));
        start = end + 1;
      }
    }
    unfinished += text.slice(start);
    checkSize(unfinished.length);
  }

  return {
    push(bytes: Uint8Array): void {
      if (bytes.length === 0) return;
      // A decoder that need not carry half a character from read to read is much the faster.
      const startsOnCharacter = endedOnCharacter;
      endedOnCharacter = (bytes[bytes.length - 1] as number) < 0x80;
      takeText(
        startsOnCharacter && endedOnCharacter
          ? wholeDecoder.decode(bytes)
          : decoder.decode(bytes, { stream: true }),
      );
    },
    end(): void {
      // SSE-8: a last frame counts even without its blank line.
      takeLine(unfinished + decoder.decode());
      takeLine("");
    },
  };
}

// What the readers of each format hand to the judge.
import type { Breach } from "@runwire/core/producer";
import type { Findings } from "../findings.js";

export type Format = "sse" | "protobuf" | "json-lines" | "json";

/** What should hold one event: JSON `text`, the `bytes` of a protobuf message, or the reason for neither. */
export type Frame = {
  readonly line?: number;
  readonly offset?: number;
} & ({ readonly text: string } | { readonly bytes: Uint8Array } | Unreadable);

interface Unreadable {
  readonly failure: Breach;
  /** The body stopped inside this frame. */
  readonly isCut?: boolean;
}

/** Where a reader puts what it finds. */
export interface FrameSink {
  frame(frame: Frame): void;
  /** A fault of the framing that is not tied to one event. */
  framing(breach: Breach, line?: number): void;
  readonly findings: Findings;
}

export function sseFrame(json: string): string {
  return `data: ${json.replaceAll("\n", "\ndata: ")}\n\n`;
}

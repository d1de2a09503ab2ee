import type { RunAgentInput } from "@runwire/protocol";
import type { ExpandedEvent } from "@runwire/protocol/stream";
import type { Breach } from "../findings.js";

/** The request, as far as it is known. A fixture or a hand-written input can leave the ids open. */
export type Asked = Omit<RunAgentInput, "threadId" | "runId"> & {
  threadId?: string | undefined;
  runId?: string | undefined;
};

/** What a watcher knows of the event in hand, and how it speaks. */
export interface Scene {
  /** The given input, or else the latest echo of one. */
  readonly input: Asked | undefined;
  /** The length of the event's frame, as a measure of what keeping its data costs. */
  readonly size: number;
  /** Rises with each frame that could not be read. It could have been any event. */
  readonly lost: number;
  /** Whether this field of the event was reported already, and holds a guess or nothing. */
  isDamaged(field: string): boolean;
  /** The stream has put these rules to the test. */
  judged(...rules: string[]): void;
  /** Dropped if its path leads into a damaged field. */
  breach(breach: Breach): void;
  /** Counts only if this run is the stream's last: the requested one, where earlier ones are replays. */
  breachIfRequested(breach: Breach): void;
  /** Pins a breach to the event in hand. It counts when the function that is returned is called. */
  suspect(breach: Breach): () => void;
  note(message: string): void;
}

/**
 * Holds a producer to rules that no client enforces. It sees events with chunks expanded and defects mended,
 * and takes their order as given: that is the shared verifier's to judge.
 */
export interface Watcher {
  event(event: ExpandedEvent): void;
  end?(): void;
}

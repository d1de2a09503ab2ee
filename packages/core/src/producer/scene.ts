// What a producer rule can know and say. The writer and the checker each give the rules a scene of their own.
import type { RunAgentInput } from "@runwire/protocol";
import type { ExpandedEvent } from "../stream/expand.js";

/** The request, as far as it is known. A fixture or a hand-written input can leave the ids open. */
export type Asked = Omit<RunAgentInput, "threadId" | "runId"> & { threadId?: string; runId?: string };

/** What a rule says when it is broken. */
export interface Breach {
  readonly rule: string;
  /** Breaches of one rule with the same cause are one defect: a single change mends them all. */
  readonly cause: string;
  /** The `code` of the writer's error, if it is not `invalid-event`. */
  readonly code?: string;
  readonly message: string;
  readonly fix: string;
  readonly path?: string;
  /** The id of the item at fault, where it is not the one that the event names. */
  readonly itemId?: string;
  /** The rule that a client cites for this in its error or warning. */
  readonly consumerRule?: string;
  /** Where the rule itself tolerates this way of breaking it. Otherwise the level is the rule's. */
  readonly level?: "MUST" | "SHOULD";
}

/** A `Map` is one. The checker's forgets its oldest entries, by the `weight` of their data in bytes. */
export interface Table<Value> {
  readonly size: number;
  /** If so, an id that is missing may still have been seen. */
  readonly hasForgotten?: boolean;
  get(id: string): Value | undefined;
  set(id: string, value: Value, weight?: number): unknown;
}

export interface Scene {
  /** The given input, or else the latest echo of one. */
  readonly input: Asked | undefined;
  /** What patches may do. A client's defaults apply without it. */
  readonly limits?: { readonly depth: number; readonly stateSize: number };
  /** The length of the event's frame, as a measure of what keeping its data costs. */
  readonly size: number;
  /** Rises with each frame that could not be read. It could have been any event. */
  readonly lost: number;
  table<Value>(): Table<Value>;
  /** Whether this field of the event was reported already, and holds a guess or nothing. */
  isDamaged(field: string): boolean;
  /** The stream has put these rules to the test. */
  judged(...rules: string[]): void;
  /** The writer refuses the event, and the checker has a finding, unless its path leads into a damaged field. */
  breach(breach: Breach): void;
  /** As `breach`, if this run is the stream's last: the requested one, where earlier ones are replays. */
  breachIfRequested(breach: Breach): void;
  /** A breach of this event that counts once the returned function is called. The writer cannot wait, and refuses. */
  suspect(breach: Breach): () => void;
  /** The protocol allows it, but a client drops or garbles something. The writer refuses, and the checker notes. */
  hazard(breach: Breach): void;
  /** For the reader of a check. The writer passes over it. Of those with one `cause`, the first is kept. */
  note(message: string, cause?: string): void;
}

/** By event type. `any` sees every event, before the handler of its type does. */
export type Handlers = {
  readonly [Event in ExpandedEvent as Event["type"]]?: (event: Event) => void;
} & { readonly any?: (event: ExpandedEvent) => void };

/** The rules of one topic. `check` must change nothing, and `record` keeps what later events are judged by. */
export interface Topic {
  readonly check?: Handlers;
  readonly record?: Handlers;
  end?(): void;
}

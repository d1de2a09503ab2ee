// What a row of the table is, and which rows a peer gets.

import { compareVersions, type Emit, type ExpandedEvent, type Report } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import { createTrace, type Peer, type Trace } from "./trace.js";

interface Heading {
  readonly name: string;
  /** The cutoff: the newest peer version that the row is for, such as `0.0.57`, `1.0.x` or `0.x`. */
  readonly upTo: string;
  /** What does not survive, or `null` if the row is lossless. */
  readonly loses: string | null;
  /** Set if the generator made the row from a `since` in the proto. */
  readonly generated?: true;
  /**
   * The ledger's names of the new outcomes and set members that this row keeps from older peers. The guard asks
   * for such a row, and the era check for a fixture that shows each name.
   */
  readonly covers?: readonly string[];
}

type ClientTranslation<Voice> =
  | {
      /** Inbound, after middleware and before enforcement. */
      readonly place: "retired";
      translate(emit: Emit<unknown>, report: Voice): Emit<unknown>;
    }
  | {
      /** Inbound, after verification. */
      readonly place: "downgrade";
      translate(emit: Emit<ExpandedEvent>, report: Voice): Emit<ExpandedEvent>;
    }
  | {
      /** Outbound, last: the result may hold shapes that the current version forbids. */
      readonly place: "request";
      translate(input: RunAgentInput, report: Voice): RunAgentInput;
    };

type ServerTranslation<Voice> =
  | {
      /** Before the response begins: gives the `Accept` header from which its encoding is chosen. */
      readonly place: "encoding";
      translate(accept: string, report: Voice): string;
    }
  | {
      /** Outbound, last: the events may have shapes that the current version forbids. */
      readonly place: "response";
      translate(emit: Emit<ExpandedEvent>, report: Voice): Emit<ExpandedEvent>;
    };

/** One translation that a client makes for an older agent. */
export type Shim = Heading & ClientTranslation<Report>;

/** One translation that a server makes for an older client. */
export type ServerShim = Heading & ServerTranslation<Report>;

// A row as it is written is given a `Trace`, which knows the row's cutoff and so can word a loss.
export type ClientRow = Heading & ClientTranslation<Trace>;
export type ServerRow = Heading & ServerTranslation<Trace>;

/** The cutoff as a version that can be compared: `x` is above any number. */
const highest = (cutoff: string): string => cutoff.replace("x", `${Number.MAX_SAFE_INTEGER}`);

/**
 * One side's rows, ready to run, with the newest cutoff first: a row sees what the rows before it made. Within
 * a cutoff they keep their order. A written row takes the place of the generated row of the same name.
 */
export function assemble(peer: "agent", written: ClientRow[], generated: ClientRow[]): Shim[];
export function assemble(peer: "client", written: ServerRow[], generated: ServerRow[]): ServerShim[];
export function assemble(
  peer: Peer,
  written: (ClientRow | ServerRow)[],
  generated: (ClientRow | ServerRow)[],
): Heading[] {
  const defaults = generated.filter(({ name }) => !written.some((row) => row.name === name));
  return [...written, ...defaults]
    .sort((a, b) => compareVersions(highest(b.upTo), highest(a.upTo)))
    .map((row) => ({
      ...row,
      translate: (subject: never, report: Report) =>
        row.translate(subject, createTrace(report, peer, row.upTo)),
    }));
}

/** The numbers of a version such as `v0.0.57-alpha.1`: a pre-release counts as its release. */
export function readVersion(text: unknown): string | undefined {
  const isVersion = typeof text === "string" && /^v?\d+(\.\d+(\.\d+([-+][\w.+-]+)?)?)?$/.test(text);
  return isVersion ? /[\d.]+/.exec(text)?.[0] : undefined;
}

/** The rows whose cutoff is at or above `version`. */
export function rowsFor<Row extends Heading>(rows: readonly Row[], version: string): Row[] {
  return rows.filter((row) => compareVersions(version, highest(row.upTo)) <= 0);
}

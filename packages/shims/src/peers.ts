// Picks the rows for a declared peer version: a client's for its agent, and a server's for its client.
import type { Emit, ExpandedEvent, Report } from "@runwire/core";
import { readVersion, rowsFor, type Shim } from "./row.js";
import { serverShims, shims } from "./table.js";

/**
 * A client's rows for an agent, or `undefined` if its version cannot be read. Missing components are zero,
 * and a pre-release counts as its release.
 */
export function shimsFor(peerVersion: string): readonly Shim[] | undefined {
  const version = readVersion(peerVersion);
  if (!version) return undefined;
  return rowsFor(shims, version);
}

/** What a server does for a client of one version. */
export interface Downgrade {
  /** Whether any row is for this version. If none is, events can be sent as they were encoded. */
  readonly isNeeded: boolean;
  /** The `Accept` header to choose the encoding from, given the client's own. */
  accept(header: string, report: Report): string;
  /**
   * Makes the last stage of one response. It takes verified events, and may emit retired shapes, so nothing
   * may validate after it.
   */
  translate(emit: Emit<ExpandedEvent>, report: Report): Emit<ExpandedEvent>;
}

/** A server's downgrade for a client, or `undefined` if its version cannot be read, as in `shimsFor`. */
export function downgradeFor(peerVersion: string): Downgrade | undefined {
  const version = readVersion(peerVersion);
  if (version === undefined) return undefined;
  const rows = rowsFor(serverShims, version);
  const ofEncoding = rows.filter((row) => row.place === "encoding");
  const ofEvents = rows.filter((row) => row.place === "response");
  return {
    isNeeded: rows.length > 0,
    accept: (header, report) => ofEncoding.reduce((accept, row) => row.translate(accept, report), header),
    translate: (emit, report) => ofEvents.reduceRight((next, row) => row.translate(next, report), emit),
  };
}

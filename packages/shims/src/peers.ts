// Picks the rows for a declared peer version: a client's for its agent, and a server's for its client.
import { compareVersions, type Emit, type ExpandedEvent, type Report } from "@runwire/protocol/stream";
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
  /** False before 1.0, whose binary encoding lacks many events. Such a client is sent SSE. */
  readonly readsProtobuf: boolean;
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
  return {
    readsProtobuf: compareVersions(version, "1.0") >= 0,
    translate: (emit, report) => rows.reduceRight((next, row) => row.translate(next, report), emit),
  };
}

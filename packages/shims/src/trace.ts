// How a row says what it did, in the same words for every row.
import type { Report } from "@runwire/core";

/** Both methods return undefined, which is also how a change tells `edit` to remove a value. */
export interface Trace {
  /** A lossy translation warns of what was lost, and says what to upgrade (VER-9). */
  lose(what: string, path?: string): undefined;
  /** A lossless translation leaves a notice (VER-7). */
  note(path: string): undefined;
  readonly report: Report;
}

export type Peer = "agent" | "client";

export function createTrace(report: Report, peer: Peer, cutoff: string): Trace {
  return {
    report,
    lose(what: string, path?: string): undefined {
      const message = `Dropped ${what}. Upgrade the ${peer} past ${cutoff} and raise peerVersion, if it is set.`;
      report.warning("era-loss", "VER-9", message, path);
    },
    note(path: string): undefined {
      report.notice("era-translated", "VER-7", `Translated ${path} for peerVersion.`, path);
    },
  };
}

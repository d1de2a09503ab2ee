// The shim table as the era check sees it: both sides' rows, and what makes a row's heading wrong.
import { compareVersions, PROTOCOL_VERSION } from "@runwire/protocol/stream";
import type { ServerShim, Shim } from "@runwire/shims";

export type Row = Shim | ServerShim;

/** The exports of an instance of `@runwire/shims`. */
export interface Table {
  shims: readonly Shim[];
  serverShims: readonly ServerShim[];
}

export const rowsOf = ({ shims, serverShims }: Table): Row[] => [...shims, ...serverShims];

/** Changes the instance itself, because its own functions read these very lists. */
export function removeRow({ shims, serverShims }: Table, name: string): void {
  for (const rows of [shims, serverShims] as Row[][]) {
    rows.splice(0, Infinity, ...rows.filter((row) => row.name !== name));
  }
}

/** A cutoff of `1.0` is refused too: it would mean 1.0.0, and miss every later patch. */
const CUTOFF = /^(\d+\.\d+\.\d+|\d+\.\d+\.x|\d+\.x)$/;

export function faultOfHeading(row: Row, table: readonly Row[]): string | undefined {
  if (table.find(({ name }) => name === row.name) !== row) return "two rows have this name";
  if (!CUTOFF.test(row.upTo)) {
    return `its cutoff ${JSON.stringify(row.upTo)} is no version. Write one such as 0.0.57, 1.0.x or 0.x`;
  }
  const parts = row.upTo.split(".").filter((part) => part !== "x");
  const current = PROTOCOL_VERSION.split(".").slice(0, parts.length);
  if (compareVersions(parts.join("."), current.join(".")) >= 0) {
    return `its cutoff ${row.upTo} takes in current peers. It must be below ${PROTOCOL_VERSION}`;
  }
  return undefined;
}

// The shim table as the era check sees it: both sides' rows, and what makes a row's heading wrong.
import { compareVersions, PROTOCOL_VERSION, type Report } from "@runwire/core";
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

/** Has one row of the instance say when it warns, whatever the rows around it do. */
export function watchRow(table: Table, name: string, onWarning: () => void): void {
  const row = rowsOf(table).find((row) => row.name === name) as Row;
  const translate = row.translate as (subject: unknown, report: Report) => unknown;
  const watched = (subject: unknown, report: Report): unknown =>
    translate(subject, {
      fatal: (...problem) => report.fatal(...problem),
      notice: (...problem) => report.notice(...problem),
      warning(...problem) {
        onWarning();
        report.warning(...problem);
      },
    });
  Object.assign(row, { translate: watched });
}

/** A cutoff as a version: `x` is above any number that a release has. */
const highest = (cutoff: string): string => cutoff.replace("x", "9999");

/**
 * Whether a fixture's version is the row's cutoff. A cutoff such as `0.x` names no one version, so any will do
 * that is within it and above every older cutoff of the table.
 */
export function isAtCutoff(version: string, { upTo }: Row, table: readonly Row[]): boolean {
  if (!upTo.endsWith("x")) return compareVersions(version, upTo) === 0;
  const cutoffs = table.map((row) => highest(row.upTo)).sort(compareVersions);
  return cutoffs.find((cutoff) => compareVersions(version, cutoff) <= 0) === highest(upTo);
}

/** The oldest version that a cutoff leaves out: 0.0.58 for 0.0.57, and 1.1 for 1.0.x. */
export function justAbove(cutoff: string): string {
  return cutoff.replace(/(\d+)(\.x)?$/, (_, last: string) => `${Number(last) + 1}`);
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

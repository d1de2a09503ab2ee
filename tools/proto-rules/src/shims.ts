// Old peers rely on a released shim as they do on a field, so the shim table's rows are in the ledger too.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isNewer } from "@runwire/codegen/check";
import { type Entries, type Entry, ownerOf, word } from "@runwire/guard/internal";
import { releasedVersion } from "./versions.js";

const TABLE = "packages/shims/src/table.ts";

/** What the guard reads of a row. */
export type Row = {
  name: string;
  upTo: string;
  place: string;
  /** The ledger's names of the new members that the row keeps from released peers. */
  covers?: readonly string[];
  generated?: boolean;
};

/** A generated row is left out: it follows from a `since` in the proto, which the ledger holds already. */
export function describeRows(root: string, rows: readonly Row[]): Entry[] {
  const path = join(root, TABLE);
  const source = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  return rows
    .filter(({ generated }) => !generated)
    .flatMap(({ name, upTo, place, covers = [] }): Entry[] => {
      const index = source.findIndex((text) => text.includes(JSON.stringify(name)));
      const at = { file: TABLE, line: Math.max(index, 0) + 1 };
      return [
        { kind: "shim", name: word(name), traits: { upTo: word(upTo), place }, at },
        ...covers.map((member) => ({
          kind: "member",
          name: `${word(name)}/covers/${member}`,
          traits: {},
          at,
        })),
      ];
    });
}

/** The entries of a ledger that came from the shim table. */
export function recordedRows(recorded: Entries): Entry[] {
  return [...recorded.values()].filter(
    (entry) => entry.kind === "shim" || recorded.get(ownerOf(entry))?.kind === "shim",
  );
}

/** Whether a row of this place says that it translates the member, and applies to the newest released version. */
export function isCovered(member: Entry, place: string, released: Entries, current: Entries): boolean {
  const version = releasedVersion(released);
  return [...current.values()].some(({ kind, name, traits }) => {
    if (kind !== "shim" || traits.place !== place || !current.has(`${name}/covers/${member.name}`))
      return false;
    return !isNewer(version, (traits.upTo ?? "").replace("x", `${Number.MAX_SAFE_INTEGER}`));
  });
}

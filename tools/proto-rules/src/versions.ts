// The versions of the protocol that the ledger has released.
import { isNewer } from "@runwire/codegen/check";
import type { Entries, Entry, Place } from "@runwire/guard/internal";

/** The ledger had no `version` lines while the protocol was at this one. */
const FIRST_VERSION = "1.0";

const versionsIn = (entries: Entries): Entry[] =>
  [...entries.values()].filter(({ kind }) => kind === "version");

export function releasedVersion(released: Entries): string {
  return versionsIn(released).reduce(
    (newest, { name }) => (isNewer(name, newest) ? name : newest),
    FIRST_VERSION,
  );
}

/** Every version up to the proto's own. So raising it appends a line, and lowering it removes one. */
export function describeVersions(version: string, released: Entries, at: Place): Entry[] {
  const older = versionsIn(released).filter(({ name }) => isNewer(version, name));
  return [...older, { kind: "version", name: version, traits: {}, at }];
}

// What Runwire's proto is held to, beyond what @runwire/guard asks of any proto.
import { type Accepted, type Finding, lint, type Options, type Project } from "@runwire/guard/internal";
import { checkAdditions } from "./additions.js";
import { checkGrowthIsAnnounced, checkWaiversAreMajor } from "./changesets.js";
import { checkCodegen } from "./codegen.js";
import { checkEnumNumbers } from "./enums.js";
import { checkEvents } from "./events.js";
import { options } from "./options.js";
import { describeRows, type Row, recordedRows } from "./shims.js";
import { adviseOnSince } from "./since.js";

/** Without `rows`, the shim table is taken to be as the ledger has it. */
export function runwireProject(
  root: string,
  rows: readonly Row[] | undefined,
  { ci, write }: Options,
): Project {
  /** Only the first check that objects is heard, since the later ones would say the same in other words. */
  function review(accepted: Accepted): Finding[] {
    const checks = [
      () => checkWaiversAreMajor(root, accepted),
      () => checkCodegen(accepted.registry, accepted.current),
      () => lint(project),
      () => (ci && !write ? checkGrowthIsAnnounced(root, accepted) : []),
    ];
    for (const check of checks) {
      const findings = check();
      if (findings.length > 0) return findings;
    }
    return [];
  }

  const project: Project = {
    root,
    proto: "proto",
    recordWith: "npm run generate",
    manual: "docs/guard.md",
    options,
    facts: {
      kinds: ["shim"],
      read: (recorded) => (rows ? describeRows(root, rows) : recordedRows(recorded)),
    },
    findBreaks: (released, current) => [
      ...checkAdditions(released, current),
      ...checkEnumNumbers(released, current),
      ...checkEvents(current),
    ],
    review,
    advise: ({ released, current }) => adviseOnSince(released.entries, current),
  };
  return project;
}

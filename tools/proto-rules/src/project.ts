// What Runwire's proto is held to, beyond what @runwire/guard asks of any proto.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readProtocol } from "@runwire/codegen/check";
import {
  type Accepted,
  type Entry,
  type Finding,
  lint,
  type Options,
  type Place,
  type Project,
} from "@runwire/guard/internal";
import { checkAdditions } from "./additions.js";
import { checkGrowthIsAnnounced, checkWaiversAreMajor } from "./changesets.js";
import { adviseOnCarrying, checkCodegen } from "./codegen.js";
import { checkEnumNumbers } from "./enums.js";
import { checkEvents } from "./events.js";
import { checkNewClosers, describeLifecycles } from "./lifecycle.js";
import { options } from "./options.js";
import { describeRows, type Row, recordedRows } from "./shims.js";
import { checkSinceIsNew, checkSinceIsStated } from "./since.js";
import { describeVersions } from "./versions.js";

const EVENTS = "proto/ag_ui/events.proto";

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
      () => (ci && !write ? checkSinceIsStated(accepted.released.entries, accepted.current) : []),
      () => (ci && !write ? checkGrowthIsAnnounced(root, accepted) : []),
    ];
    for (const check of checks) {
      const findings = check();
      if (findings.length > 0) return findings;
    }
    return [];
  }

  /** The first line of events.proto that has this text. The compiler gives no place for a part of an option. */
  function placeOf(text: string): Place {
    const lines = readFileSync(join(root, EVENTS), "utf8").split("\n");
    return {
      file: EVENTS,
      line:
        Math.max(
          0,
          lines.findIndex((line) => line.includes(text)),
        ) + 1,
    };
  }

  const project: Project = {
    root,
    proto: "proto",
    recordWith: "npm run generate",
    manual: "docs/protos/guard.md",
    options,
    facts: {
      kinds: ["shim", "version"],
      read({ registry, released, recorded }): Entry[] {
        const protocol = readProtocol(registry);
        return [
          ...describeVersions(protocol.version, released, placeOf("(protocol_version)")),
          ...describeLifecycles(protocol, placeOf),
          ...(rows ? describeRows(root, rows) : recordedRows(recorded)),
        ];
      },
    },
    findBreaks: (released, current) => [
      ...checkAdditions(released, current),
      ...checkEnumNumbers(released, current),
      ...checkEvents(current),
      ...checkNewClosers(released.entries, current),
      ...checkSinceIsNew(released.entries, current),
    ],
    review,
    advise: (accepted) => [
      ...checkSinceIsStated(accepted.released.entries, accepted.current).map(
        ({ problem, instead }) => `${problem} ${instead}`,
      ),
      ...adviseOnCarrying(accepted),
    ],
  };
  return project;
}

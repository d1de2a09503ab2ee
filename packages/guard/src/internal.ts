// What Runwire's own repository builds its further rules on. The published package is only the command:
// `publishConfig` leaves this entry out.
export { additionsTo } from "./additions.js";
export { lint } from "./buf.js";
export { isCi, judge, runCommand } from "./command.js";
export { defaultKey } from "./describe.js";
export type { Finding, Place } from "./finding.js";
export { git } from "./git.js";
export { guard, type Options } from "./guard.js";
export {
  childrenOf,
  type Entries,
  type Entry,
  localName,
  ownerOf,
  type Released,
  word,
} from "./ledger.js";
export type { Base } from "./merges.js";
export { type Member, type OptionRules, traitsOf } from "./options.js";
export type { Accepted, Project } from "./project.js";
export { report } from "./report.js";

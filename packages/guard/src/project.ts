// Where a proto is, and what its repository adds to the checks that hold for any proto.
import type { FileRegistry } from "@bufbuild/protobuf";
import type { Finding } from "./finding.js";
import type { Entries, Entry, Released, Waiver } from "./ledger.js";
import type { Base } from "./merges.js";
import type { OptionRules } from "./options.js";

/** A proto that compiled, and that has no break without a waiver. */
export type Accepted = {
  registry: FileRegistry;
  released: Released;
  current: Entries;
  /** The waivers that let a break through. */
  waivers: Waiver[];
  base: Base | undefined;
};

export type Project = {
  /** The folder that every other path, and every finding's, starts from. */
  root: string;
  /** The folder of the proto and its ledger, with forward slashes. */
  proto: string;
  /** The command that brings the ledger up to the proto. */
  recordWith: string;
  /** Where the findings are explained. */
  manual: string;
  options?: OptionRules;
  /** Further facts that are released like the proto's own, and the kinds of entry that they have. */
  facts?: {
    kinds: string[];
    read(from: { registry: FileRegistry; released: Entries; recorded: Entries }): Entry[];
  };
  /** More breaks. Those that offer a waiver are also looked for between the ledgers of past commits. */
  findBreaks?(released: Released, current: Entries): Finding[];
  /** The last check before the ledger is written. */
  review?(accepted: Accepted): Finding[];
  /** Advice on a proto that passes. */
  advise?(accepted: Accepted): string[];
};

export function ledgerOf({ proto }: Pick<Project, "proto">): string {
  return proto === "." ? "ledger.txt" : `${proto}/ledger.txt`;
}

/** A path as one word of a command that the user may paste into a shell. */
export function shellWord(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

// What every check returns.

/** A line of a file, whose path is from the repository's root. */
export type Place = { file: string; line: number };

export type Finding = Place & {
  /** What was there, and what is there now. */
  problem: string;
  /** The legal way to get what the maintainer wanted. */
  instead: string;
  /** The name that a waiver must give. Absent if nothing is gained by breaking the rule. */
  waiveAs?: string;
  /** The rule came with format 2 of the ledger, and is not held against what a ledger of format 1 records. */
  isNewRule?: true;
};

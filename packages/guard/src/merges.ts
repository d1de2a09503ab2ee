// What a merge has to keep. Its parents do not say which of them was released: `git pull` puts the remote's
// commit second, and merging a branch puts it first. So every parent's lines count, unless they are withdrawn.
import { keywordOf, type Line, linesBeyond, lostLines } from "./ledger.js";

/** What has been released, as of one commit and any merge that no lawful ledger has settled yet. */
export type Base = {
  commit: string;
  label: string;
  /** Where that commit has the ledger. */
  file: string;
  /** The lines that every side has. */
  lines: Line[];
  /** What each side of a merge appended. */
  sides: Line[][];
  /** The lines of `sides` that this clone can tell were never published. A later clone cannot. */
  drafts: Line[];
};

export const withdrawalOf = ({ text }: Line): string => `withdrawn ${text}`;

/** The `withdrawn` lines that a ledger has beyond the released ones. */
export function newWithdrawals(released: Line[], lines: Line[]): Line[] {
  return linesBeyond(released, lines).filter((line) => keywordOf(line) === "withdrawn");
}

/** The lines that a later ledger must keep. One side's has to follow the other's, and that ledger says which. */
export function linesToKeep({ lines, sides }: Pick<Base, "lines" | "sides">, later: Line[]): Line[] {
  const positionOf = (side: Line[]): number => {
    const position = later.findIndex(({ text }) => side.some((line) => line.text === text));
    return position === -1 ? later.length : position;
  };
  const all = [...lines, ...sides.toSorted((one, other) => positionOf(one) - positionOf(other)).flat()];
  const withdrawals = new Set(newWithdrawals(all, later).map(({ text }) => text));
  return all.filter((line) => !withdrawals.has(withdrawalOf(line)));
}

/** The ledgers of a merge: where its sides parted, the other side's, and the parts of each that were published. */
export type Merge = { fork: Line[]; theirs: Line[]; published: Line[] };

export function withMerge(base: Base, { fork, theirs, published }: Merge): Base {
  const own = new Set(linesBeyond(fork, base.lines));
  const sides = [[...own], linesBeyond([...fork, ...own, ...base.sides.flat()], theirs)];
  return {
    ...base,
    lines: base.lines.filter((line) => !own.has(line)),
    sides: [...sides, ...base.sides],
    drafts: [...base.drafts, ...lostLines(sides.flat(), published)],
  };
}

// A package can be left out while it is unstable. The ledger says so, so that a desk and CI agree.
import type { Finding } from "./finding.js";
import {
  type Entries,
  type Entry,
  isInPackage,
  keywordOf,
  type Line,
  linesBeyond,
  type Released,
  word,
} from "./ledger.js";
import { ledgerOf, type Project } from "./project.js";

/** The `unstable` and `stable` lines that a ledger has beyond the released ones. */
export function newMarks(released: Line[], lines: Line[]): Line[] {
  return linesBeyond(released, lines).filter((line) => ["unstable", "stable"].includes(keywordOf(line)));
}

export function withoutUnstable(facts: Entry[], unstable: Set<string>): Entry[] {
  const packages = [...unstable];
  return facts.filter((entry) => !packages.some((name) => isInPackage(entry, name)));
}

/** Peers rely on what a package has released, whatever it is called afterwards. */
export function checkMarks(released: Entries, marks: Line[]): Finding[] {
  return marks.flatMap(({ text, at }) => {
    const [keyword, name = ""] = text.split(" ");
    const entry = [...released.values()].find((entry) => isInPackage(entry, name));
    if (keyword !== "unstable" || !entry) return [];
    const problem = `${name} is marked unstable, and has released ${entry.name}, which would no longer be guarded.`;
    return [{ ...at, problem, instead: "Put what is unstable in a new package.", waiveAs: name }];
  });
}

/** The lines that `--unstable` and `--stable` ask for, unless the ledger says so already. */
export function marksFor(
  project: Project,
  recorded: Released,
  facts: Entry[],
  options: { unstable?: string[]; stable?: string[] },
): Line[] {
  const { unstable = [], stable = [] } = options;
  const unknown = unstable.find((name) => !facts.some((entry) => isInPackage(entry, name)));
  if (unknown !== undefined) throw new Error(`--unstable ${unknown}: the proto has no such package.`);
  const unmarked = stable.find((name) => !recorded.unstable.has(name));
  if (unmarked !== undefined)
    throw new Error(`--stable ${unmarked}: the ledger does not have it as unstable.`);
  const texts = [
    ...stable.map((name) => `stable ${word(name)}`),
    ...unstable.filter((name) => !recorded.unstable.has(name)).map((name) => `unstable ${word(name)}`),
  ];
  return texts.map((text) => ({ text, at: { file: ledgerOf(project), line: 1 } }));
}

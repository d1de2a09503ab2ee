// An enum counts up from zero in the order it is written, because some generators go by position.
import type { Finding } from "./finding.js";
import { childrenOf, type Entries, type Entry, localName, ownerOf, type Released } from "./ledger.js";

const numberOf = (entry: Entry): number => Number(entry.traits.number);

function checkEnum(name: string, { entries: released, removed }: Released, current: Entries): Finding[] {
  const values = childrenOf(name, "value", current);
  const before = [
    ...childrenOf(name, "value", released),
    ...removed.filter((gone) => ownerOf(gone) === name),
  ];
  const reserved = [released, current]
    .flatMap((entries) => childrenOf(name, "reserved", entries))
    .map((entry) => ({ first: numberOf(entry), last: Number(entry.traits.last ?? entry.traits.number) }));
  const rangeAt = (number: number): { last: number } | undefined =>
    reserved.find(({ first, last }) => first <= number && number <= last);
  function freeAfter(number: number): number {
    const range = rangeAt(number + 1);
    return range ? freeAfter(range.last) : number + 1;
  }

  const findings: Finding[] = [];
  const kept = values.filter((value) => released.get(value.name)?.traits.number === value.traits.number);
  kept.forEach((value, index) => {
    const above = kept[index - 1];
    if (!above || numberOf(above) <= numberOf(value)) return;
    findings.push({
      ...value.at,
      problem: `${name} was reordered: ${localName(value)} = ${numberOf(value)} came before ${localName(above)} = ${numberOf(above)}, and now follows it.`,
      instead: "Keep the values in the order of their numbers. Group them with comments.",
    });
  });

  const taken = before.filter(({ kind }) => kind === "value").map(numberOf);
  let next = freeAfter(Math.max(-1, ...taken));
  for (const value of values.filter((value) => !released.has(value.name))) {
    const number = numberOf(value);
    const twin = values.find((other) => other !== value && numberOf(other) === number);
    const below = values.slice(values.indexOf(value)).find((other) => released.has(other.name));
    // A new name on the number of a value that is gone is a rename or a reuse, and has had its finding.
    if (
      !twin &&
      before.some((old) => old.kind === "value" && numberOf(old) === number && !current.has(old.name))
    ) {
      continue;
    }
    let problem: string | undefined;
    if (twin) problem = `is an alias: ${number} is also ${localName(twin)}`;
    else if (rangeAt(number)) problem = `is on the reserved number ${number}`;
    else if (below) problem = `is placed mid-list, before the released ${localName(below)}`;
    else if (number > next) problem = `leaves a gap: it is ${number}, and the next free number is ${next}`;
    else if (number < next)
      problem = `is out of sequence: it is ${number}, and the next free number is ${next}`;
    if (problem) {
      const instead = `Append it as the last value: ${localName(value)} = ${next};`;
      findings.push({ ...value.at, problem: `The new value ${value.name} ${problem}.`, instead });
    }
    next = freeAfter(next);
  }
  return findings;
}

export function checkEnums(released: Released, current: Entries): Finding[] {
  const enums = [...current.values()].filter(({ kind }) => kind === "enum");
  return enums.flatMap(({ name }) => checkEnum(name, released, current));
}

// Our enums count up from zero with no gap or alias, so a value's number is also its position.
import {
  childrenOf,
  type Entries,
  type Entry,
  type Finding,
  localName,
  ownerOf,
  type Released,
} from "@runwire/guard/internal";

const numberOf = (entry: Entry): number => Number(entry.traits.number);

function checkEnum(name: string, { entries: released, removed }: Released, current: Entries): Finding[] {
  const values = childrenOf(name, "value", current);
  const before = [
    ...childrenOf(name, "value", released),
    ...removed.filter((gone) => gone.kind === "value" && ownerOf(gone) === name),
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

  function faultOf(value: Entry, next: number): string | undefined {
    const number = numberOf(value);
    if (rangeAt(number)) return `is on the reserved number ${number}`;
    if (number > next) return `leaves a gap: it is ${number}, and the next free number is ${next}`;
    if (number < next) return `is out of sequence: it is ${number}, and the next free number is ${next}`;
    return undefined;
  }

  const findings: Finding[] = [];
  let next = freeAfter(Math.max(-1, ...before.map(numberOf)));
  for (const value of values.filter((value) => !released.has(value.name))) {
    const number = numberOf(value);
    const twin = values.find((other) => other !== value && numberOf(other) === number);
    // A new name on the number of a value that is gone is a rename or a reuse, and has had its finding.
    const isHeir = before.some((old) => numberOf(old) === number && !current.has(old.name));
    if (isHeir && !twin) continue;
    const fault = twin ? `is an alias: ${number} is also ${localName(twin)}` : faultOf(value, next);
    if (fault) {
      const instead = `Append it as the last value: ${localName(value)} = ${next};`;
      findings.push({ ...value.at, problem: `The new value ${value.name} ${fault}.`, instead });
    }
    next = freeAfter(next);
  }
  return findings;
}

export function checkEnumNumbers(released: Released, current: Entries): Finding[] {
  const enums = [...current.values()].filter(({ kind }) => kind === "enum");
  return enums.flatMap(({ name }) => checkEnum(name, released, current));
}

// An enum's values keep the order they were released in, because some generators go by position.
import type { Finding } from "./finding.js";
import { type Entries, type Entry, localName, ownerOf, type Released } from "./ledger.js";

function valuesByEnum(entries: Iterable<Entry>): Map<string, Entry[]> {
  const enums = new Map<string, Entry[]>();
  for (const entry of entries) {
    if (entry.kind !== "value") continue;
    const values = enums.get(ownerOf(entry)) ?? [];
    values.push(entry);
    enums.set(ownerOf(entry), values);
  }
  return enums;
}

function declaration(value: Entry): string {
  return `${localName(value)} = ${value.traits.number}`;
}

function checkEnum(name: string, values: Entry[], released: Entry[], removed: Entry[]): Finding[] {
  const isSame = (one: Entry, other: Entry): boolean =>
    one.name === other.name && one.traits.number === other.traits.number;
  const sharesNameOrNumber = (one: Entry, other: Entry): boolean =>
    one.name === other.name || one.traits.number === other.traits.number;
  // A renamed or renumbered value has a finding of its own, and once that is waived its line is out of place.
  const broken = [...removed, ...released.filter((old) => !values.some((value) => isSame(old, value)))];
  const judged = values.filter((value) => !broken.some((old) => sharesNameOrNumber(old, value)));
  const positions = new Map(released.map((value, index) => [value.name, index]));

  const findings: Finding[] = [];
  let above: { value: Entry; position: number } | undefined;
  for (const [index, value] of judged.entries()) {
    const position = positions.get(value.name);
    if (position === undefined) {
      const below = judged.slice(index).find((other) => positions.has(other.name));
      if (!below) break;
      findings.push({
        ...value.at,
        problem: `The new value ${value.name} is placed mid-list, before the released ${localName(below)}.`,
        instead: `Append it as the last value: ${declaration(value)};`,
      });
      continue;
    }
    if (above && above.position > position) {
      findings.push({
        ...value.at,
        problem: `${name} was reordered: ${declaration(value)} came before ${declaration(above.value)}, and now follows it.`,
        instead: "Keep the values in the order they were released in. Group them with comments.",
      });
    }
    above = { value, position };
  }
  return findings;
}

export function checkEnumOrder({ entries, removed }: Released, current: Entries): Finding[] {
  const released = valuesByEnum(entries.values());
  const gone = valuesByEnum(removed);
  return [...valuesByEnum(current.values())].flatMap(([name, values]) =>
    checkEnum(name, values, released.get(name) ?? [], gone.get(name) ?? []),
  );
}

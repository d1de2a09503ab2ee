// What is new must not change what a released peer's messages mean.
import { successorOf } from "./changes.js";
import { defaultKey } from "./describe.js";
import type { Finding } from "./finding.js";
import { type Entries, type Entry, localName, ownerOf, type Released } from "./ledger.js";

/** The variants that a field lists under `required_in` or `optional_in`. */
function listed(field: Entry, list: string, current: Entries): string[] {
  const prefix = `${field.name}/${list}/`;
  return [...current.keys()]
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));
}

function variantsOf(field: Entry, current: Entries): string[] {
  return [...listed(field, "required_in", current), ...listed(field, "optional_in", current)];
}

function isReleasedVariant(field: Entry, variant: string, released: Entries): boolean {
  const group = field.traits["json.in_group"];
  return released.has(`${ownerOf(field)}${group ? `.${group}` : ""}/variants/${variant}`);
}

/** Whether a released peer can send an object that the field belongs in. */
function reachesReleased(field: Entry, released: Entries, current: Entries): boolean {
  const variants = variantsOf(field, current);
  return variants.length === 0 || variants.some((variant) => isReleasedVariant(field, variant, released));
}

function isFlattened(field: Entry, current: Entries): boolean {
  return current.get(field.traits.type ?? "")?.traits["json_type.flatten"] !== undefined;
}

function isRequired(field: Entry, current: Entries): boolean {
  const { presence, "json.required": required, "json.group.tag": tagOfGroup } = field.traits;
  if (presence === "implicit") return tagOfGroup === undefined;
  return presence === "required" || required !== undefined || isFlattened(field, current);
}

function keyOf(field: Entry): string {
  const { "json.in_group": group, "json.key": key, json_name: jsonName } = field.traits;
  return `${group ? `${group}.` : ""}${key ?? jsonName ?? defaultKey(localName(field))}`;
}

/** The fields that share a JSON object with this one: its siblings, and those across a flattened message. */
function neighboursOf(field: Entry, current: Entries): Entry[] {
  const owner = ownerOf(field);
  const links = [...current.values()].filter((entry) => isFlattened(entry, current));
  const bases = links.filter((link) => ownerOf(link) === owner).map((link) => link.traits.type);
  const holders = links.filter((link) => link.traits.type === owner).map(ownerOf);
  const owners = new Set([owner, ...bases, ...holders]);
  return [...current.values()].filter((entry) => entry.kind === "field" && owners.has(ownerOf(entry)));
}

/** A released field that has the same key in the same object. */
function rivalOf(field: Entry, released: Entries, current: Entries): Entry | undefined {
  const own = variantsOf(field, current);
  return neighboursOf(field, current).find((other) => {
    if (!released.has(other.name) || keyOf(other) !== keyOf(field)) return false;
    const theirs = variantsOf(other, current);
    return own.length === 0 || theirs.length === 0 || own.some((variant) => theirs.includes(variant));
  });
}

function checkField(field: Entry, released: Entries, current: Entries): Finding[] {
  if (!reachesReleased(field, released, current)) return [];
  const findings: Finding[] = [];
  if (isRequired(field, current)) {
    findings.push({
      ...field.at,
      problem: `${field.name} is a new required field on the released ${ownerOf(field)}. Released peers do not send it.`,
      instead: "Make it optional: write `optional` before a scalar or enum, and leave (json).required out.",
    });
  }
  const rival = rivalOf(field, released, current);
  if (rival) {
    findings.push({
      ...field.at,
      problem: `${field.name} takes the JSON key "${keyOf(field)}", which belongs to the released ${rival.name}.`,
      instead: "Give it a key of its own.",
    });
  }
  return findings;
}

function checkMember(member: Entry, released: Entries, current: Entries): Finding[] {
  const [owner = "", list, variant = ""] = member.name.split("/");
  const field = current.get(owner);
  if (!field || !isReleasedVariant(field, variant, released)) return [];
  if (
    list !== "required_in" &&
    (list !== "optional_in" || !released.has(owner) || !isRequired(field, current))
  ) {
    return [];
  }
  const problem = `${owner} is a new required field on the released variant "${variant}". Released peers do not send it.`;
  return [
    { ...member.at, problem, instead: "Make it an optional field, and list the variant under optional_in." },
  ];
}

function checkNumber(entry: Entry, removed: Entry[]): Finding[] {
  const { number } = entry.traits;
  const earlier = removed.find(
    (gone) => gone.kind === entry.kind && ownerOf(gone) === ownerOf(entry) && gone.traits.number === number,
  );
  if (!earlier || number === undefined || entry.kind === "reserved") return [];
  const problem = `${entry.name} reuses the number ${number}, which was ${earlier.name} before a waiver.`;
  return [
    { ...entry.at, problem, instead: `Reserve ${number}, and take the next number that was never used.` },
  ];
}

export function checkAdditions({ entries: released, removed }: Released, current: Entries): Finding[] {
  // A renamed entry has had its finding.
  const gone = [...released.values()].filter(({ name }) => !current.has(name));
  const renamed = new Set(gone.map((entry) => successorOf(entry, released, current)?.name));
  return [...current.values()]
    .filter((entry) => !released.has(entry.name) && !renamed.has(entry.name) && !renamed.has(ownerOf(entry)))
    .flatMap((entry) => {
      const findings = checkNumber(entry, removed);
      if (entry.kind === "member") findings.push(...checkMember(entry, released, current));
      if (entry.kind === "field" && released.has(ownerOf(entry))) {
        findings.push(...checkField(entry, released, current));
      }
      return findings.map((finding) => ({ ...finding, waiveAs: entry.name }));
    });
}

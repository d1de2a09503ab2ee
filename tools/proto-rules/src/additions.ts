// What is new must not change what a released peer's messages mean in JSON, by the options of options.proto.
import {
  additionsTo,
  childrenOf,
  defaultKey,
  type Entries,
  type Entry,
  type Finding,
  localName,
  ownerOf,
  type Released,
} from "@runwire/guard/internal";
import { isCovered } from "./shims.js";

const REQUEST = "ag_ui.RunAgentInput";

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
export function reachesReleased(field: Entry, released: Entries, current: Entries): boolean {
  const variants = variantsOf(field, current);
  return variants.length === 0 || variants.some((variant) => isReleasedVariant(field, variant, released));
}

function isFlattened(field: Entry, current: Entries): boolean {
  return current.get(field.traits.type ?? "")?.traits["json_type.flatten"] !== undefined;
}

function isRequired(field: Entry, current: Entries): boolean {
  const { presence, "json.required": required, "json.group.tag": tagOfGroup } = field.traits;
  if (presence === "implicit") return tagOfGroup === undefined;
  return required !== undefined || isFlattened(field, current);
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
  const widensReleased = list === "optional_in" && released.has(owner);
  if (widensReleased && !isRequired(field, current)) {
    return [
      {
        ...member.at,
        problem: `The released ${owner} is new on the released variant "${variant}". No \`since\` can say so, and older peers would be sent it.`,
        instead: `Append a field of its own, with [(json) = {key: "${keyOf(field).split(".").at(-1)}", optional_in: ["${variant}"], since: "VERSION"}].`,
        isNewRule: true,
      },
    ];
  }
  if (list !== "required_in" && !widensReleased) return [];
  const problem = `${owner} is a new required field on the released variant "${variant}". Released peers do not send it.`;
  return [
    { ...member.at, problem, instead: "Make it an optional field, and list the variant under optional_in." },
  ];
}

/** The messages and enums that the given types hold, at any depth, and those types themselves. */
function typesWithin(types: string[], entries: Entries): Set<string> {
  const found = new Set(types);
  // Iterating a set also visits what is added on the way.
  for (const type of found) {
    for (const { traits } of childrenOf(type, "field", entries)) found.add(traits.type ?? "");
  }
  return found;
}

/** The types of options, which describe the proto and never travel. */
export function optionTypes(entries: Entries): Set<string> {
  const extensions = [...entries.values()].filter(({ kind }) => kind === "extension");
  return typesWithin(
    extensions.map(({ traits }) => traits.type ?? ""),
    entries,
  );
}

/** The required fields of a request whose closed set has the new member, or whose enum has the new value. */
function requiredHolders(member: Entry, released: Entries): Entry[] {
  const inRequests = typesWithin([REQUEST], released);
  const set = ownerOf(member);
  const holds = (field: Entry): boolean =>
    member.kind === "value" ? field.traits.type === set : member.name.startsWith(`${field.name}/one_of/`);
  return [...released.values()].filter(
    (field) =>
      field.kind === "field" &&
      holds(field) &&
      inRequests.has(ownerOf(field)) &&
      (isRequired(field, released) || listed(field, "required_in", released).length > 0),
  );
}

/** A released server strips a member that it does not know, and then drops the object that required it. */
function checkRequestSet(member: Entry, released: Entries, current: Entries): Finding[] {
  const [holder] = requiredHolders(member, released);
  if (!holder || isCovered(member, "request", released, current)) return [];
  return [
    {
      ...member.at,
      problem: `${member.name} is a new member of a set that requests require. A released server drops the whole ${ownerOf(holder)} that has it.`,
      instead: `Add a request row to the shim table that translates it for every released version, with covers: ["${member.name}"].`,
    },
  ];
}

/** A released client strips an outcome that it does not know, and a run without one reads as a success. */
function checkOutcome(member: Entry, released: Entries, current: Entries): Finding[] {
  const isOutcome = member.name.includes("/variants/") && released.get(ownerOf(member))?.kind === "field";
  if (!isOutcome || isCovered(member, "response", released, current)) return [];
  return [
    {
      ...member.at,
      problem: `${member.name} is a new outcome with no shim. A released client reads it as a success.`,
      instead: `Add a response row to the shim table that translates it for every released version, with covers: ["${member.name}"].`,
      isNewRule: true,
    },
  ];
}

export function checkAdditions({ entries: released }: Released, current: Entries): Finding[] {
  const ofOptions = optionTypes(current);
  return additionsTo(released, current).flatMap((entry) => {
    const owner = ownerOf(entry);
    const findings: Finding[] = [];
    if (entry.kind === "member") {
      findings.push(...checkMember(entry, released, current), ...checkOutcome(entry, released, current));
    }
    if (entry.kind === "member" || entry.kind === "value") {
      findings.push(...checkRequestSet(entry, released, current));
    }
    if (entry.kind === "field" && released.has(owner) && !ofOptions.has(owner)) {
      findings.push(...checkField(entry, released, current));
    }
    return findings.map((finding) => ({ ...finding, waiveAs: entry.name }));
  });
}

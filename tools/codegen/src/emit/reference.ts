// Emits docs/reference/gen/: a reference of every event, message and field, and a list of what each version added.
import type { JsonType, Model, NamedType, ObjectType, Property, Scalar } from "../model.js";
import { isNewer } from "../since.js";

const FIRST_VERSION = "1.0";
const HEADER = "<!-- Generated from proto/ by `npm run generate`. Do not edit. -->";

const SCALARS: Record<Scalar, string> = {
  string: "string",
  pointer: "JSON Pointer",
  boolean: "boolean",
  number: "number",
  int: "integer",
  count: "integer from 0",
  any: "any JSON",
  some: "any JSON but null",
  object: "object",
};

/** By type: the version that brought it. */
type Versions = Map<NamedType, string>;

const later = (one: string, other: string): string => (isNewer(one, other) ? one : other);
const link = ({ name }: NamedType, page = ""): string => `[${name}](${page}#${name.toLowerCase()})`;
const quoted = (value: string): string => `\`"${value}"\``;

/** A comment as Markdown. Its `since` has a place of its own, and outside code a `<` would begin a tag. */
function prose(doc: string): string {
  return doc
    .replace(/ ?Since \d+\.\d+\./g, "")
    .replace(/`[^`]*`|</g, (text) => (text === "<" ? "&lt;" : text));
}

/** A type that states no `since` is as old as the oldest thing that holds it. */
function versionsOf({ types }: Model): Versions {
  const versions: Versions = new Map();
  function reach(type: JsonType, version: string): void {
    if (type.kind === "list") reach(type.item, version);
    if (type.kind !== "object" && type.kind !== "union") return;
    const known = versions.get(type);
    if (known === undefined || isNewer(known, version)) versions.set(type, version);
  }
  // Each type comes after those that it uses, so backwards each is met after all that hold it.
  for (const type of types.toReversed()) {
    const version = later(type.kind === "object" ? type.since : "", versions.get(type) ?? FIRST_VERSION);
    versions.set(type, version);
    if (type.kind === "union") for (const variant of type.variants) reach(variant, version);
    else for (const property of type.properties) reach(property.type, later(property.since, version));
  }
  return versions;
}

function typeText(type: JsonType): string {
  switch (type.kind) {
    case "scalar":
      return SCALARS[type.scalar];
    case "constant":
      return quoted(type.value);
    case "choice":
      return type.values.map(quoted).join(", ");
    case "list":
      return `${type.orString ? "string, or " : ""}${type.min > 0 ? `at least ${type.min} of` : "list of"} ${typeText(type.item)}`;
    default:
      return link(type);
  }
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

function section(type: NamedType, { eventType }: Model, versions: Versions): string[] {
  const version = versions.get(type) as string;
  const opening = [`### ${type.name}`, `${prose(type.doc)} Since ${version}.`.trim()];
  if (type.kind === "union") {
    const rows = type.variants.map((variant) => [
      quoted(variant.tag.value),
      link(variant),
      versions.get(variant) as string,
      prose(variant.doc),
    ]);
    return [...opening, table([`\`${type.tag}\``, "Type", "Since", "Meaning"], rows)];
  }
  const row = ({ key, type, required, since, doc }: Property): string[] => {
    const isEventType = type.kind === "choice" && type.values.join() === eventType.names.join();
    return [
      `\`${key}\``,
      isEventType ? "an event's type" : typeText(type),
      required ? "yes" : "no",
      later(since, version),
      prose(doc),
    ];
  };
  const tag = type.tag ? [[`\`${type.tag.key}\``, quoted(type.tag.value), "yes", version, ""]] : [];
  const notes = [
    ...(type.base ? [`It also has the fields of ${link(type.base)}.`] : []),
    ...(type.open ? ["Other keys are legal, and are kept."] : []),
  ];
  const rows = [...tag, ...type.properties.map(row)];
  return [...opening, table(["Field", "Type", "Required", "Since", "Meaning"], rows), ...notes];
}

function reference(model: Model, versions: Versions): string[] {
  const withVariants = (name: string): NamedType[] =>
    model.types.flatMap((type) =>
      type.name === name && type.kind === "union" ? [type, ...type.variants] : [],
    );
  const [event, ...variants] = withVariants("Event");
  const bases = new Set(variants.flatMap((variant) => (variant as ObjectType).base ?? []));
  const events = [event as NamedType, ...bases, ...variants];
  const messages = withVariants("Message");
  const others = model.types
    .filter((type) => !events.includes(type) && !messages.includes(type))
    .sort((one, other) => one.name.localeCompare(other.name, "en"));
  const chapters = Object.entries({ Events: events, Messages: messages, "Other types": others });
  return [
    `# AG-UI ${model.version} reference`,
    "This page lists every [event](#events), [message](#messages) and [other type](#other-types) in its JSON form. " +
      "A request's body is a [RunAgentInput](#runagentinput). See also [what each version added](versions.md), and " +
      "[the rules](../rules.md) on the order of events.",
    ...chapters.flatMap(([title, types]) => [
      `## ${title}`,
      ...types.flatMap((type) => section(type, model, versions)),
    ]),
  ];
}

function additions(model: Model, versions: Versions): string[] {
  const added = new Map<string, string[]>([[model.version, []]]);
  const add = (version: string, line: string): unknown =>
    added.set(version, [...(added.get(version) ?? []), line]);
  for (const type of model.types) {
    const version = versions.get(type) as string;
    const name = link(type, "reference.md");
    const tag = type.kind === "object" && type.tag ? ` (\`${type.tag.value}\`)` : "";
    add(version, `- ${name}${tag}. ${prose(type.doc)}`.trim());
    for (const { key, since, doc } of type.kind === "object" ? type.properties : []) {
      if (isNewer(since, version)) add(since, `- \`${key}\` on ${name}. ${prose(doc)}`.trim());
    }
  }
  added.set(FIRST_VERSION, ["The first version has everything in the reference that no later one added."]);
  const newestFirst = [...added].sort(([one], [other]) => (isNewer(one, other) ? -1 : 1));
  return [
    "# What each version added",
    "A version only appends, and [the reference](reference.md) has the whole. A server withholds each addition from a " +
      "client of an older version. A closed set of strings can also gain members, which an older peer strips.",
    ...newestFirst.flatMap(([version, lines]) => [
      `## ${version}`,
      lines.join("\n") || "It has no new type or field.",
    ]),
  ];
}

/** By file name. */
export function emitReference(model: Model): Record<string, string> {
  const versions = versionsOf(model);
  return {
    "reference.md": [HEADER, ...reference(model, versions)].join("\n\n"),
    "versions.md": [HEADER, ...additions(model, versions)].join("\n\n"),
  };
}

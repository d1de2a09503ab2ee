// Reads options as flat paths with values. The guard cannot know what a custom option means, so each counts.
import { type FileRegistry, type JsonObject, type JsonValue, type Message, toJson } from "@bufbuild/protobuf";
import { file_google_protobuf_descriptor } from "@bufbuild/protobuf/wkt";
import { type Entry, word } from "./ledger.js";

/** An option's dotted path, such as `json.required`, with its value or list. */
export type Option = [path: string, value: JsonValue];

export type Described = { kind: string; proto: { options?: Message } };

/** An item of a list option, which the ledger names `Owner/list/key`. */
export type Member = { list: string; key: string; traits: Entry["traits"] };

/** What a project knows about its own options. */
export type OptionRules = {
  /** The paths of options that may change freely, with all that they hold. */
  ignored?: string[];
  /** Whether an option of a file is recorded on each of its messages. */
  isInherited?(option: string): boolean;
  /** Whether its lists may gain items. An item of an unknown list, such as `REQUIRED`, can be a new demand. */
  listsCanGrow?: boolean;
  /** The trait that says that a list is there, where several lists share one. */
  traitOfList?(option: string): string;
  memberOf?(option: string, item: JsonValue): Member;
};

/** Built-in options that change neither what is sent nor what a reader accepts. */
const HARMLESS = [
  "allow_alias",
  "ctype",
  "debug_redact",
  "deprecated",
  // Those that reach the wire are recorded as they resolve: see features.ts.
  "features",
  "jstype",
  "lazy",
  "packed",
  "retention",
  "targets",
  "unverified_lazy",
];

/** The traits of declarations, which an option of the same name must not overwrite. */
const TAKEN = ["number", "type", "presence", "json_name", "default", "extendee", "request", "response"];

function isObject(value: JsonValue): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function flatten([path, value]: Option): Option[] {
  if (!isObject(value)) return [[path, value]];
  // An option with nothing in it is a marker, which says something by being there.
  if (Object.keys(value).length === 0) return [[path, "{}"]];
  return Object.entries(value).flatMap(([key, inner]) => flatten([`${path}.${word(key)}`, inner]));
}

/** An option of the file's own package goes by its short name, and any other by its full name. */
function nameOf(extension: string, filePackage: string): string {
  const short = extension.slice(extension.lastIndexOf(".") + 1);
  return extension === `${filePackage}.${short}` && !TAKEN.includes(short) ? short : `(${extension})`;
}

export function readOptions(
  { kind, proto: { options } }: Described,
  filePackage: string,
  registry: FileRegistry,
  { ignored = [] }: OptionRules,
): Option[] {
  const schema = file_google_protobuf_descriptor.messages.find(
    ({ typeName }) => typeName === options?.$typeName,
  );
  if (!options || !schema) return [];
  const json = toJson(schema, options, { registry, useProtoFieldName: true }) as JsonObject;
  return Object.entries(json)
    .flatMap(([key, value]) => {
      // An extension's key is `[package.name]`.
      if (key.startsWith("[")) return flatten([nameOf(key.slice(1, -1), filePackage), value]);
      // A file's built-in options are for the generators of other languages, and say nothing of the protocol.
      if (kind === "file") return [];
      // Every built-in flag is false by default. A custom one may not be, and may be the value that a rule demands.
      return HARMLESS.includes(key) || value === false ? [] : flatten([key, value]);
    })
    .filter(([path]) => !ignored.some((name) => path === name || path.startsWith(`${name}.`)));
}

export function traitsOf(options: Option[]): Entry["traits"] {
  return Object.fromEntries(options.map(([path, value]) => [path, word(String(value))]));
}

/** An item that is a message is known by all that it holds, in an order that does not depend on the source. */
export function memberOf(option: string, item: JsonValue): Member {
  const sorted = (_: string, value: JsonValue): JsonValue =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return { list: option, key: isObject(item) ? JSON.stringify(item, sorted) : String(item), traits: {} };
}

import {
  type DescEnum,
  type DescField,
  type DescFile,
  type DescMessage,
  type FileRegistry,
  type JsonObject,
  type JsonValue,
  type Message,
  ScalarType,
  toJson,
} from "@bufbuild/protobuf";
import { FeatureSet_FieldPresence, file_google_protobuf_descriptor } from "@bufbuild/protobuf/wkt";
import { type Entries, type Entry, word } from "./ledger.js";

/** Options that only document. Every other option counts, also one that is added later. */
const PROSE = new Set(["deprecated", "doc"]);
/** A longer reserved range is one entry. A shorter one is an entry per number, however it is written. */
const SHORT_RANGE = 100;

/** Field numbers in descriptor.proto, which source locations are paths of. */
const FILE = { messages: 4, enums: 5 };
const MESSAGE = { fields: 2, messages: 3, enums: 4 };
const ENUM = { values: 2 };

function typeOf(field: DescField): string {
  const element = (field.message ?? field.enum)?.typeName ?? ScalarType[field.scalar ?? 0]?.toLowerCase();
  return field.fieldKind === "map"
    ? `map<${ScalarType[field.mapKey]?.toLowerCase()},${element}>`
    : `${element}`;
}

function presenceOf(field: DescField): string {
  if (field.oneof) return `oneof:${field.oneof.name}`;
  if (field.fieldKind === "list" || field.fieldKind === "map") return "repeated";
  if (field.presence === FeatureSet_FieldPresence.LEGACY_REQUIRED) return "required";
  return field.presence === FeatureSet_FieldPresence.IMPLICIT ? "implicit" : "explicit";
}

export function defaultKey(fieldName: string): string {
  return fieldName.replace(/_+(.?)/g, (_, letter: string) => letter.toUpperCase());
}

/** Options as dotted paths, such as `json.required`, each with its value or list. */
function flatten(options: JsonObject, prefix = ""): [path: string, value: JsonValue][] {
  return Object.entries(options).flatMap(([key, value]): [string, JsonValue][] => {
    // An extension's key is `[package.name]`.
    const path = prefix + key.replace(/^\[.*\.(\w+)\]$/, "$1");
    if (PROSE.has(key) || value === false) return [];
    const isNested = typeof value === "object" && value !== null && !Array.isArray(value);
    return isNested ? flatten(value, `${path}.`) : [[path, value]];
  });
}

function traitsOf(options: [string, JsonValue][]): Entry["traits"] {
  return Object.fromEntries(options.map(([path, value]) => [path, word(String(value))]));
}

function describeFile(file: DescFile, registry: FileRegistry): Entry[] {
  const entries: Entry[] = [];
  const spans = new Map(file.proto.sourceCodeInfo?.location.map(({ path, span }) => [path.join(), span]));

  function optionsOf({ proto: { options } }: { proto: { options?: Message } }): [string, JsonValue][] {
    const schema = file_google_protobuf_descriptor.messages.find((m) => m.typeName === options?.$typeName);
    if (!options || !schema) return [];
    return flatten(toJson(schema, options, { registry, useProtoFieldName: true }) as JsonObject);
  }

  function add(kind: Entry["kind"], name: string, path: number[], traits: Entry["traits"]): Entry {
    const at = { file: `proto/${file.proto.name}`, line: (spans.get(path.join())?.[0] ?? 0) + 1 };
    const entry = { kind, name, traits, at };
    entries.push(entry);
    return entry;
  }

  function addOptions(owner: Entry, path: number[], options: [string, JsonValue][]): void {
    for (const [option, value] of options) {
      if (!Array.isArray(value)) {
        Object.assign(owner.traits, traitsOf([[option, value]]));
        continue;
      }
      // A list may grow, but whether there is one at all is a trait: it closes a set, or limits a field.
      const list = option.slice(option.lastIndexOf(".") + 1);
      owner.traits[list === "required_in" || list === "optional_in" ? "json.variants" : option] = "listed";
      for (const item of value) {
        const { when, ...rest } = typeof item === "object" ? (item as JsonObject) : { when: item };
        add("member", `${owner.name}/${list}/${word(String(when ?? ""))}`, path, traitsOf(flatten(rest)));
      }
    }
  }

  function addReserved({ kind, typeName, proto }: DescMessage | DescEnum, path: number[]): void {
    const reserve = (item: string | number, traits: Entry["traits"] = {}): Entry =>
      add("reserved", `${typeName}/reserved/${item}`, path, traits);
    for (const name of proto.reservedName) reserve(word(name));
    for (const { start, end } of proto.reservedRange) {
      // descriptor.proto counts the end in for an enum, and out for a message.
      const last = kind === "enum" ? end : end - 1;
      if (last - start >= SHORT_RANGE) reserve(`${start}-${last}`, { number: `${start}`, last: `${last}` });
      else for (let number = start; number <= last; number++) reserve(number, { number: `${number}` });
    }
  }

  function addEnum(desc: DescEnum, path: number[]): void {
    addOptions(add("enum", desc.typeName, path, {}), path, optionsOf(desc));
    desc.values.forEach((value, index) => {
      const at = [...path, ENUM.values, index];
      const entry = add("value", `${desc.typeName}.${value.name}`, at, { number: `${value.number}` });
      addOptions(entry, at, optionsOf(value));
    });
    addReserved(desc, path);
  }

  function addMessage(desc: DescMessage, path: number[]): void {
    // Of a file's options, those for other languages' generators say nothing of the protocol.
    const inherited = optionsOf(file).filter(([option]) => option.startsWith("json"));
    addOptions(add("message", desc.typeName, path, {}), path, [...inherited, ...optionsOf(desc)]);
    for (const field of desc.fields) {
      const at = [...path, MESSAGE.fields, desc.proto.field.indexOf(field.proto)];
      const traits: Entry["traits"] = {
        number: `${field.number}`,
        type: typeOf(field),
        presence: presenceOf(field),
      };
      if (field.jsonName !== defaultKey(field.name)) traits.json_name = word(field.jsonName);
      addOptions(add("field", `${desc.typeName}.${field.name}`, at, traits), at, optionsOf(field));
    }
    addReserved(desc, path);
    for (const [index, nested] of desc.nestedEnums.entries())
      addEnum(nested, [...path, MESSAGE.enums, index]);
    for (const nested of desc.nestedMessages) {
      addMessage(nested, [...path, MESSAGE.messages, desc.proto.nestedType.indexOf(nested.proto)]);
    }
  }

  for (const [index, desc] of file.enums.entries()) addEnum(desc, [FILE.enums, index]);
  for (const [index, desc] of file.messages.entries()) addMessage(desc, [FILE.messages, index]);
  return entries;
}

/** The facts of a compiled proto, in the order of declaration. */
export function describe(registry: FileRegistry): Entries {
  // The file that declares the options describes the proto, and nothing in it travels.
  const files = [...registry.files].filter(
    (file) => !file.name.startsWith("google/protobuf/") && file.extensions.length === 0,
  );
  return new Map(files.flatMap((file) => describeFile(file, registry)).map((entry) => [entry.name, entry]));
}

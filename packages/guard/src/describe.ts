// Turns a compiled proto into the facts that a ledger records.
import {
  type DescEnum,
  type DescExtension,
  type DescField,
  type DescFile,
  type DescMessage,
  type DescService,
  ScalarType,
} from "@bufbuild/protobuf";
import { FeatureSet_FieldPresence } from "@bufbuild/protobuf/wkt";
import type { Compiled } from "./buf.js";
import { CLOSED, DELIMITED, UNCHECKED_TEXT } from "./features.js";
import { type Entry, word } from "./ledger.js";
import { type Described, memberOf, type Option, type OptionRules, readOptions, traitsOf } from "./options.js";

/** A longer reserved range is one entry. A shorter one is an entry per number, however it is written. */
const SHORT_RANGE = 100;

/** Field numbers in descriptor.proto, which source locations are paths of. */
const FILE = { package: 2, messages: 4, enums: 5, services: 6, extensions: 7 };
const MESSAGE = { fields: 2, messages: 3, enums: 4, extensions: 6 };
const ENUM = { values: 2 };
const SERVICE = { methods: 2 };

function typeOf(field: DescField | DescExtension): string {
  const element = (field.message ?? field.enum)?.typeName ?? ScalarType[field.scalar ?? 0]?.toLowerCase();
  return field.fieldKind === "map"
    ? `map<${ScalarType[field.mapKey]?.toLowerCase()},${element}>`
    : `${element}`;
}

function presenceOf(field: DescField | DescExtension): string {
  if (field.oneof) return `oneof:${field.oneof.name}`;
  if (field.fieldKind === "list" || field.fieldKind === "map") return "repeated";
  if (field.presence === FeatureSet_FieldPresence.LEGACY_REQUIRED) return "required";
  return field.presence === FeatureSet_FieldPresence.IMPLICIT ? "implicit" : "explicit";
}

/** The JSON key of a field that has no `json_name`. */
export function defaultKey(fieldName: string): string {
  return fieldName.replace(/_+(.?)/g, (_, letter: string) => letter.toUpperCase());
}

function fieldTraits(field: DescField | DescExtension): Entry["traits"] {
  const traits: Entry["traits"] = {
    number: `${field.number}`,
    type: typeOf(field),
    presence: presenceOf(field),
  };
  if (field.kind === "extension") traits.extendee = field.extendee.typeName;
  else if (field.jsonName !== defaultKey(field.name)) traits.json_name = word(field.jsonName);
  if (field.proto.defaultValue !== "") traits.default = word(field.proto.defaultValue);
  if ("delimitedEncoding" in field && field.delimitedEncoding) Object.assign(traits, DELIMITED);
  const holdsText =
    field.scalar === ScalarType.STRING || ("mapKey" in field && field.mapKey === ScalarType.STRING);
  if (holdsText && !field.utf8Validation) Object.assign(traits, UNCHECKED_TEXT);
  return traits;
}

function describeFile(file: DescFile, { registry, paths }: Compiled, rules: OptionRules): Entry[] {
  const source = paths.get(file.proto.name);
  if (source === undefined) return [];
  const entries: Entry[] = [];
  const spans = new Map(file.proto.sourceCodeInfo?.location.map(({ path, span }) => [path.join(), span]));
  const optionsOf = (desc: Described): Option[] => readOptions(desc, file.proto.package, registry, rules);
  const fileOptions = optionsOf(file);
  const inherited = fileOptions.filter(([option]) => rules.isInherited?.(option));

  const add = (kind: string, name: string, path: number[], traits: Entry["traits"]): Entry => {
    const at = { file: source, line: (spans.get(path.join())?.[0] ?? 0) + 1 };
    const entry = { kind, name, traits, at };
    entries.push(entry);
    return entry;
  };

  function addMembers(owner: string, path: number[], [option, value]: Option): void {
    for (const item of [value].flat()) {
      const { list, key, traits } = rules.memberOf?.(option, item) ?? memberOf(option, item);
      add("member", `${owner}/${word(list)}/${word(key)}`, path, traits);
    }
  }

  function addOptions(owner: Entry, path: number[], options: Option[]): void {
    for (const [option, value] of options) {
      if (Array.isArray(value)) {
        // Each item is a fact, and whether there is one at all is a trait: it closes a set, or limits a field.
        owner.traits[rules.traitOfList?.(option) ?? option] = "listed";
        addMembers(owner.name, path, [option, value]);
      } else {
        Object.assign(owner.traits, traitsOf([[option, value]]));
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
    addOptions(add("enum", desc.typeName, path, desc.open ? {} : { ...CLOSED }), path, optionsOf(desc));
    desc.values.forEach((value, index) => {
      const at = [...path, ENUM.values, index];
      const entry = add("value", `${desc.typeName}.${value.name}`, at, { number: `${value.number}` });
      addOptions(entry, at, optionsOf(value));
    });
    addReserved(desc, path);
  }

  function addExtensions(extensions: DescExtension[], path: number[]): void {
    for (const [index, desc] of extensions.entries()) {
      const at = [...path, index];
      addOptions(add("extension", desc.typeName, at, fieldTraits(desc)), at, optionsOf(desc));
    }
  }

  function addMessage(desc: DescMessage, path: number[]): void {
    addOptions(add("message", desc.typeName, path, {}), path, [...inherited, ...optionsOf(desc)]);
    for (const field of desc.fields) {
      const at = [...path, MESSAGE.fields, desc.proto.field.indexOf(field.proto)];
      // A oneof has no line of its own, so its options stand on each of its fields.
      const ofOneof = field.oneof ? optionsOf(field.oneof) : [];
      const options = [
        ...optionsOf(field),
        ...ofOneof.map(([name, value]): Option => [`oneof.${name}`, value]),
      ];
      addOptions(add("field", `${desc.typeName}.${field.name}`, at, fieldTraits(field)), at, options);
    }
    addReserved(desc, path);
    for (const { start, end } of desc.proto.extensionRange) {
      const traits = { number: `${start}`, last: `${end - 1}` };
      add("extensions", `${desc.typeName}/extensions/${start}-${end - 1}`, path, traits);
    }
    for (const [index, nested] of desc.nestedEnums.entries()) {
      addEnum(nested, [...path, MESSAGE.enums, index]);
    }
    for (const nested of desc.nestedMessages) {
      addMessage(nested, [...path, MESSAGE.messages, desc.proto.nestedType.indexOf(nested.proto)]);
    }
    addExtensions(desc.nestedExtensions, [...path, MESSAGE.extensions]);
  }

  function addService(desc: DescService, path: number[]): void {
    addOptions(add("service", desc.typeName, path, {}), path, optionsOf(desc));
    for (const [index, method] of desc.methods.entries()) {
      const at = [...path, SERVICE.methods, index];
      const traits = {
        request: `${method.proto.clientStreaming ? "stream:" : ""}${method.input.typeName}`,
        response: `${method.proto.serverStreaming ? "stream:" : ""}${method.output.typeName}`,
      };
      addOptions(add("method", `${desc.typeName}.${method.name}`, at, traits), at, optionsOf(method));
    }
  }

  // A file's options are filed under its package, so that the file can be renamed.
  for (const option of fileOptions.filter((option) => !inherited.includes(option))) {
    addMembers(file.proto.package || "file", [FILE.package], option);
  }
  for (const [index, desc] of file.enums.entries()) addEnum(desc, [FILE.enums, index]);
  for (const [index, desc] of file.messages.entries()) addMessage(desc, [FILE.messages, index]);
  addExtensions(file.extensions, [FILE.extensions]);
  for (const [index, desc] of file.services.entries()) addService(desc, [FILE.services, index]);
  return entries;
}

/** The facts of a compiled proto, in the order of declaration. */
export function describe(compiled: Compiled, rules: OptionRules = {}): Entry[] {
  return [...compiled.registry.files].flatMap((file) => describeFile(file, compiled, rules));
}

// Applies the custom options to the descriptors, and gives the model that the emitters read.
import type { DescEnum, DescField, DescFile, DescMessage } from "@bufbuild/protobuf";
import { armsOf, isFlattened, isRequired, keyOf, refuse, variantsOf, wireType } from "./fields.js";
import { familiesOf } from "./lifecycle.js";
import {
  EMPTY_IS_DEFAULT,
  enumNames,
  type FamilyOption,
  fieldOptions,
  typeOptions,
  type UnionOption,
} from "./options.js";
import { checkSince, versionOf, withSince } from "./since.js";

/** The protocol as JSON: what is left of the proto once its options are applied. */
export interface Model {
  /** Each type comes after those that it uses. */
  types: NamedType[];
  /** The enum that tags events. */
  eventType: { doc: string; names: string[] };
  families: FamilyOption[];
  /** The protocol's version, as `MAJOR.MINOR`. */
  version: string;
}

/** A `count` is an integer from 0 up, and a `pointer` a JSON Pointer. `any` is any JSON, and `some` any but null. */
export type Scalar =
  "string" | "boolean" | "number" | "int" | "count" | "any" | "some" | "object" | "pointer";

export type JsonType =
  | { kind: "scalar"; scalar: Scalar }
  | { kind: "choice"; values: string[] }
  | { kind: "constant"; value: string }
  | { kind: "list"; item: JsonType; min: number; orString: boolean }
  | NamedType;

export type NamedType = ObjectType | UnionType;

export interface ObjectType {
  kind: "object";
  name: string;
  doc: string;
  open: boolean;
  /** The version that appended it, or "" if it states none. */
  since: string;
  /** Set on a variant of a union. The tag is not among `properties`. */
  tag?: Tag;
  /** The flattened message, whose properties are not among `properties`. */
  base?: ObjectType;
  properties: Property[];
}

interface UnionType {
  kind: "union";
  name: string;
  doc: string;
  tag: string;
  /** Its absence means something, so a downgrade cannot drop a variant. */
  isOutcome?: boolean;
  variants: (ObjectType & { tag: Tag })[];
}

interface Tag {
  key: string;
  value: string;
}

export interface Property {
  key: string;
  /** Where the proto declares it. */
  field: DescField;
  /** The version that appended it, or "" if it states none. */
  since: string;
  doc: string;
  type: JsonType;
  required: boolean;
  emptyIfAbsent: boolean;
  absentIfNull: boolean;
}

/** What an object takes from its base: everything but the tag, which the object narrows. */
export const inherited = (type: ObjectType): Property[] =>
  type.base?.properties.filter(({ key }) => key !== type.tag?.key) ?? [];

export const propertiesOf = (type: ObjectType): Property[] => [...inherited(type), ...type.properties];

/** The variants of the union of this name, by tag. */
export function variantsIn({ types }: Model, union: string): Map<string, ObjectType> {
  const type = types.find(({ name }) => name === union);
  return new Map(type?.kind === "union" ? type.variants.map((variant) => [variant.tag.value, variant]) : []);
}

type DocOf = (element: DescMessage | DescField | DescEnum) => string;

/** The generated code uses these names itself. */
const TAKEN = ["EventType", "Record"];

export function buildModel(files: readonly DescFile[], docOf: DocOf): Model {
  const tags = files.flatMap((file) => file.enums).find(({ name }) => name === "EventType");
  if (!tags) throw new Error("The proto has no EventType.");
  const version = versionOf(tags);
  const builder = new Builder(docOf, version);
  // The file with extensions is options.proto, whose messages are no part of the protocol.
  const messages = files.filter((file) => file.extensions.length === 0).flatMap((file) => file.messages);
  // Tagged oneofs go first, so that an arm has its tag by the time it is met on its own.
  for (const message of messages) if (typeOptions(message).oneofTag) builder.named(message);
  for (const message of messages) builder.named(message);
  return {
    types: builder.types,
    eventType: { doc: docOf(tags), names: [...enumNames(tags).values()] },
    families: familiesOf(tags),
    version,
  };
}

class Builder {
  readonly types: NamedType[] = [];
  /** A message that maps to undefined is being built, which is how one that contains itself is found. */
  private readonly built = new Map<DescMessage, NamedType | undefined>();

  constructor(
    private readonly docOf: DocOf,
    private readonly version: string,
  ) {}

  /** The message's type, built on first use. `tag` is given where it is an arm of a tagged oneof. */
  named(message: DescMessage, tag?: Tag): NamedType {
    const known = this.built.get(message);
    if (known && tag) refuse(message, "it is an arm of a tagged oneof, so nothing else may use it.");
    if (known) return known;
    if (this.built.has(message)) refuse(message, "it contains itself. Use google.protobuf.Value for a tree.");
    this.built.set(message, undefined);
    const type = this.build(message, tag);
    this.built.set(message, type);
    return type;
  }

  private build(message: DescMessage, tag?: Tag): NamedType {
    const { name: jsonName, oneofTag, flatUnion, open, since } = typeOptions(message);
    checkSince(message, since, this.version);
    const name = jsonName || message.name;
    if (TAKEN.includes(name) || this.types.some((type) => type.name === name)) {
      refuse(message, `the type name ${name} is taken. Rename it, or set (json_type).name.`);
    }
    const doc = withSince(this.docOf(message), since);
    if (oneofTag) {
      const variants = armsOf(message).map((arm) =>
        this.named(arm.message, { key: oneofTag, value: arm.when }),
      );
      return this.add({
        kind: "union",
        name,
        doc,
        tag: oneofTag,
        variants: variants as UnionType["variants"],
      });
    }
    if (message.oneofs.length > 0) refuse(message, "a oneof needs a message of its own, with oneof_tag.");
    if (flatUnion) {
      for (const variant of flatUnion.variants) checkSince(message, variant.since, this.version);
      const fields = message.fields.filter((field) => keyOf(field) !== flatUnion.tag);
      return this.union({ ...flatUnion, name }, doc, fields, open);
    }
    const flattened = message.fields.find(isFlattened);
    const base = flattened?.message && (this.named(flattened.message) as ObjectType);
    const own = message.fields.filter((field) => field !== flattened && !fieldOptions(field).inGroup);
    const taken = [tag?.key, ...(base?.properties ?? []).map(({ key }) => key)];
    for (const field of message.fields) {
      const { inGroup } = fieldOptions(field);
      if (taken.includes(keyOf(field))) refuse(field, `the key "${keyOf(field)}" is taken.`);
      if (inGroup && !own.some((other) => other.name === inGroup && fieldOptions(other).group)) {
        refuse(field, `in_group names "${inGroup}", which is no group.`);
      }
      if (!inGroup && variantsOf(field).length > 0) refuse(field, "it names variants, but is in no union.");
    }
    return this.add({ kind: "object", name, doc, open, since, tag, base, properties: this.properties(own) });
  }

  /** Makes a variant for each value of the tag, out of the fields that are in it. */
  private union(union: UnionOption, doc: string, fields: DescField[], open: boolean): UnionType {
    for (const field of fields) {
      const stray = variantsOf(field).find((name) => !union.variants.some(({ when }) => when === name));
      if (stray) refuse(field, `${union.name} has no variant "${stray}".`);
    }
    const variants = union.variants.map(({ when, name, doc, since }) => {
      const own = fields.filter(
        (field) => variantsOf(field).length === 0 || variantsOf(field).includes(when),
      );
      const tag = { key: union.tag, value: when };
      const properties = this.properties(own, when);
      return this.add({ kind: "object", name, doc: withSince(doc, since), open, since, tag, properties });
    });
    return this.add({ kind: "union", name: union.name, doc, tag: union.tag, variants });
  }

  private properties(fields: DescField[], variant?: string): Property[] {
    const properties = new Map<string, Property>();
    for (const field of fields) {
      const { empty, nullIsAbsent, since } = fieldOptions(field);
      checkSince(field, since, this.version);
      const key = keyOf(field);
      const required = isRequired(field, variant);
      let type = this.typeOf(field, required);
      let doc = withSince(this.docOf(field), since);
      const rival = properties.get(key);
      // Two fields under one key are how the proto says "a string or a list", as a message's content is.
      if (rival) {
        if (type.kind !== "list" || rival.type.kind !== "scalar" || rival.type.scalar !== "string") {
          refuse(field, `only a string and then a list can share the key "${key}".`);
        }
        type = { ...type, orString: true };
        doc = `${rival.doc} ${doc}`.trim();
      }
      const emptyIfAbsent = empty === EMPTY_IS_DEFAULT;
      properties.set(key, {
        key,
        field,
        since,
        doc,
        type,
        required,
        emptyIfAbsent,
        absentIfNull: nullIsAbsent,
      });
    }
    return [...properties.values()];
  }

  private typeOf(field: DescField, required: boolean): JsonType {
    const { group, minItems } = fieldOptions(field);
    if (group) {
      for (const { since } of group.variants) checkSince(field, since, this.version);
      const members = field.parent.fields.filter((other) => fieldOptions(other).inGroup === field.name);
      return Object.assign(this.union(group, this.docOf(field), members, false), { isOutcome: true });
    }
    if (field.fieldKind !== "list") return this.elementOf(field, required);
    return { kind: "list", item: this.elementOf(field, true), min: minItems, orString: false };
  }

  private elementOf(field: DescField, nullable: boolean): JsonType {
    const { oneOf, constant, pointer, nonNegative, object } = fieldOptions(field);
    const scalar = (scalar: Scalar): JsonType => ({ kind: "scalar", scalar });
    const type = wireType(field);
    switch (type) {
      case "string":
        if (constant) return { kind: "constant", value: constant };
        return oneOf.length > 0 ? { kind: "choice", values: oneOf } : scalar(pointer ? "pointer" : "string");
      case "bool":
        return scalar("boolean");
      case "double":
        return scalar("number");
      case "int32":
      case "int64":
        return scalar(nonNegative ? "count" : "int");
      case "uint32":
      case "uint64":
        return scalar("count");
      case "struct":
        return scalar("object");
      case "value":
        if (object) return scalar("object");
        // In an optional field `null` would be a second way to say "absent", so it is no value there.
        return scalar(nullable ? "any" : "some");
      default:
        return type.kind === "enum"
          ? { kind: "choice", values: [...enumNames(type).values()] }
          : this.named(type);
    }
  }

  private add<T extends NamedType>(type: T): T {
    if (this.types.some(({ name }) => name === type.name))
      throw new Error(`Two types are named ${type.name}.`);
    this.types.push(type);
    return type;
  }
}

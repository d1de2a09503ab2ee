// What the options say about one field, and the error for a proto that cannot be generated.
import { type DescEnum, type DescField, type DescMessage, ScalarType } from "@bufbuild/protobuf";
import { enumNames, fieldOptions, typeOptions } from "./options.js";

/** What one element of a field is on the wire. */
export type WireType =
  | "string"
  | "bool"
  | "double"
  | "int32"
  | "uint32"
  | "int64"
  | "uint64"
  | "value"
  | "struct"
  | DescEnum
  | DescMessage;

const SCALARS = new Map<ScalarType | undefined, WireType>([
  [ScalarType.STRING, "string"],
  [ScalarType.BOOL, "bool"],
  [ScalarType.DOUBLE, "double"],
  [ScalarType.INT32, "int32"],
  [ScalarType.UINT32, "uint32"],
  [ScalarType.INT64, "int64"],
  [ScalarType.UINT64, "uint64"],
]);

/** Legal protobuf that has no JSON form, or no code. */
export class Mistake extends Error {
  constructor(
    readonly element: DescField | DescMessage | DescEnum,
    problem: string,
  ) {
    super(`${element}: ${problem}`);
  }
}

export function refuse(element: Mistake["element"], problem: string): never {
  throw new Mistake(element, problem);
}

export function wireType(field: DescField): WireType {
  if (field.fieldKind === "map") refuse(field, "a map has no JSON form here. Use google.protobuf.Struct.");
  if (field.message?.typeName === "google.protobuf.Value") return "value";
  if (field.message?.typeName === "google.protobuf.Struct") return "struct";
  const type = field.message ?? field.enum ?? SCALARS.get(field.scalar);
  if (!type || field.message?.typeName.startsWith("google.")) {
    refuse(
      field,
      `its type has no JSON form here. Use ${[...SCALARS.values()].join(", ")}, Value or Struct.`,
    );
  }
  return type;
}

export const keyOf = (field: DescField): string => fieldOptions(field).key || field.jsonName;

export const isFlattened = (field: DescField): boolean =>
  field.message !== undefined && typeOptions(field.message).flatten;

/** Protobuf does not write the field's zero value, and reads it when the field is missing. */
export const isImplicit = (field: DescField): boolean =>
  (field.fieldKind === "scalar" || field.fieldKind === "enum") && !field.proto.proto3Optional;

/** The variants that the field is limited to. None means that it is in all. */
export function variantsOf(field: DescField): string[] {
  const { requiredIn, optionalIn } = fieldOptions(field);
  return [...requiredIn, ...optionalIn];
}

export function isRequired(field: DescField, variant = ""): boolean {
  const { required, requiredIn, group } = fieldOptions(field);
  return required || requiredIn.includes(variant) || (isImplicit(field) && !group);
}

/** The arms of a message with `oneof_tag`, each with the tag that it has in JSON. */
export function armsOf(union: DescMessage): { field: DescField; message: DescMessage; when: string }[] {
  const { oneofTag } = typeOptions(union);
  // The values of the tag that no arm has taken yet. Each needs exactly one.
  const unclaimed = new Map<DescEnum, Set<string>>();
  const arms = union.fields.map((field) => {
    const { message } = field;
    if (!message || !field.oneof) refuse(field, "every field of a tagged oneof must be a message in it.");
    const tags = message.fields.find(isFlattened)?.message?.fields.find((f) => keyOf(f) === oneofTag)?.enum;
    if (!tags) {
      if (unclaimed.size > 0) refuse(message, "it needs the base field that the other arms have.");
      return { field, message, when: field.name };
    }
    const names = unclaimed.get(tags) ?? new Set(enumNames(tags).values());
    const when = field.name.toUpperCase();
    if (!names.delete(when)) refuse(field, `append the value ${when} to ${tags.name}.`);
    unclaimed.set(tags, names);
    return { field, message, when };
  });
  for (const [tags, [name]] of unclaimed) {
    if (name) refuse(tags, `${name} needs an arm named ${name.toLowerCase()} in ${union.name}.`);
  }
  return arms;
}

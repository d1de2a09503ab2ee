// The tables that say how protobuf and JSON correspond: their types, and the functions that build them.
import { WireType } from "@bufbuild/protobuf/wire";

/** How one protobuf message maps to JSON. `gen/mapping.ts` holds one for each, and both codecs walk them. */
export interface MessageMapping {
  /** The JSON type's name. */
  readonly name: string;
  /** In the order of their numbers, which is the order they are written in. */
  readonly fields: readonly FieldMapping[];
  readonly byNumber: readonly (FieldMapping | undefined)[];
  /** Set if the fields are the arms of a oneof: the key whose value is the chosen arm's `key`. */
  readonly oneofTag: string | undefined;
  /** Set on a flat union: the key that names the variant, and the variants that the proto knows. */
  readonly union: { readonly tag: string; readonly variants: readonly string[] } | undefined;
}

type ScalarType = "string" | "bool" | "double" | "int32" | "uint32" | "int64" | "uint64" | "enum";

/** All variants (`true`), none, or those listed. */
export type Variants = boolean | readonly string[];

export interface FieldMapping {
  readonly no: number;
  readonly key: string;
  readonly type: ScalarType | "value" | "struct" | "message" | "flattened";
  readonly wireType: WireType;
  readonly message: MessageMapping | undefined;
  /** An enum's JSON spellings, by number. */
  readonly names: Readonly<Record<number, string>> | undefined;
  readonly repeated: boolean;
  /** A scalar whose zero is not written, and is what a missing field reads as. */
  readonly implicit: boolean;
  /** JSON `null` is a value here. Elsewhere it is an optional field left out. */
  readonly nullable: boolean;
  /** Where a list with no elements decodes as `[]`, and not as absent. */
  readonly keepEmpty: Variants;
  /** Where JSON requires a list. */
  readonly required: Variants;
  /** If other fields share the key: the variants that may use this one. */
  readonly carrier: Variants;
  /** The field is the tag of the object at `key`, which holds it under this name. */
  readonly groupTag: string | undefined;
  /** The tag field of the object that holds this one. */
  readonly inGroup: number | undefined;
}

export const includes = (variants: Variants, variant: unknown): boolean =>
  typeof variants === "boolean" ? variants : variants.includes(variant as string);

/** A carrier is refused only by a variant that the proto knows: enforcement removes the others whole. */
export function refusesCarrier(message: MessageMapping, field: FieldMapping, variant: unknown): boolean {
  return !includes(field.carrier, variant) && includes(message.union?.variants ?? false, variant);
}

/** What protobuf reads for a scalar that is not on the wire. */
export function zeroOf(field: FieldMapping): unknown {
  if (field.type === "string") return "";
  if (field.type === "bool") return false;
  return field.names?.[0] ?? 0;
}

function wireTypeOf(type: FieldMapping["type"]): WireType {
  if (/^(bool|enum|u?int\d+)$/.test(type)) return WireType.Varint;
  return type === "double" ? WireType.Bit64 : WireType.LengthDelimited;
}

// These two give every mapping all of its keys, so that the codecs' property reads stay monomorphic.

export function message(
  name: string,
  fields: FieldMapping[],
  { oneofTag, union }: Partial<MessageMapping> = {},
): MessageMapping {
  const byNumber: FieldMapping[] = [];
  for (const field of fields) byNumber[field.no] = field;
  return { name, fields, byNumber, oneofTag, union };
}

export function field(
  no: number,
  key: string,
  type: FieldMapping["type"],
  options: Partial<FieldMapping> = {},
): FieldMapping {
  return {
    no,
    key,
    type,
    wireType: wireTypeOf(type),
    message: undefined,
    names: undefined,
    repeated: false,
    implicit: false,
    nullable: false,
    keepEmpty: false,
    required: false,
    carrier: false,
    groupTag: undefined,
    inGroup: undefined,
    ...options,
  };
}

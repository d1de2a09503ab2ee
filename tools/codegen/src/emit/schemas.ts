// Emits gen/schemas.ts: a zod validator for each type.
import {
  inherited,
  type JsonType,
  type Model,
  type NamedType,
  type Property,
  type Scalar,
} from "../model.js";
import { block, documented, literal, moduleOf, property } from "./text.js";

// Free JSON goes through `custom`, which neither walks nor copies it: `z.record` would lose `__proto__`.
const SCALARS: Record<Scalar, string> = {
  string: "z.string()",
  boolean: "z.boolean()",
  number: "z.number()",
  int: "z.int()",
  count: "z.int().check(z.nonnegative())",
  any: 'z.custom<unknown>((x) => x !== undefined, "Expected a JSON value")',
  some: 'z.custom<unknown>((x) => x != null, "Expected a JSON value other than null")',
  object: 'z.custom<Record<string, unknown>>(isObject, "Expected an object")',
  pointer: 'z.string().check(z.refine(isPointer, "Expected a JSON Pointer"))',
};

const WITHOUT_NULL = `/** Changes the validator's own copy. */
function withoutNull<T extends Record<string, unknown>>(value: T, key: string): T {
  if (value[key] === null) delete value[key];
  return value;
}`;

export function emitSchemas({ types, eventType }: Model): string {
  return moduleOf([
    [
      'import * as z from "zod/mini";',
      'import { isObject, isPointer } from "../json.js";',
      'import type * as types from "./types.js";',
    ].join("\n"),
    "type Variant<T> = z.ZodMiniType<T> & z.core.$ZodTypeDiscriminable;",
    WITHOUT_NULL,
    Object.entries(SCALARS)
      .map(([name, schema]) => `const ${name}Value = ${schema};`)
      .join("\n"),
    `export const EventTypeSchema: z.ZodMiniType<types.EventType> = z.enum(${literal(eventType.names)});`,
    ...types.map((type) => {
      const annotation = `${type.kind === "object" && type.tag ? "Variant" : "z.ZodMiniType"}<types.${type.name}>`;
      return documented(type.doc, `export const ${type.name}Schema: ${annotation} = ${definition(type)};`);
    }),
  ]);
}

function definition(type: NamedType): string {
  if (type.kind === "union") {
    const variants = type.variants.map(({ name }) => `${name}Schema,`);
    return `z.discriminatedUnion(${literal(type.tag)}, ${block(variants, "[]")})`;
  }
  const properties = [...inherited(type), ...type.properties];
  const tag = type.tag ? [`${property(type.tag.key)}: z.literal(${literal(type.tag.value)}),`] : [];
  const members = properties.map((p) => `${property(p.key)}: ${member(p)},`);
  const checks = properties
    .filter(({ absentIfNull }) => absentIfNull)
    .map(({ key }) => `.check(z.overwrite((value) => withoutNull(value, ${literal(key)})))`);
  return `z.looseObject(${block([...tag, ...members])})${checks.join("")}`;
}

function member({ type, required, emptyIfAbsent, absentIfNull }: Property): string {
  const schema = expression(type);
  if (emptyIfAbsent) return `z._default(${schema}, () => [])`;
  if (absentIfNull) return `z.nullish(${schema})`;
  return required ? schema : `z.optional(${schema})`;
}

function expression(type: JsonType): string {
  switch (type.kind) {
    case "scalar":
      return `${type.scalar}Value`;
    case "constant":
      return `z.literal(${literal(type.value)})`;
    case "choice":
      return `z.enum(${literal(type.values)})`;
    case "list": {
      const list = `z.array(${expression(type.item)})${type.min ? `.check(z.minLength(${type.min}))` : ""}`;
      return type.orString ? `z.union([stringValue, ${list}])` : list;
    }
    default:
      return `${type.name}Schema`;
  }
}

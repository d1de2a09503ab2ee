// Emits gen/schema.json, for validators in other languages.
import {
  inherited,
  type JsonType,
  type Model,
  type NamedType,
  type Property,
  type Scalar,
} from "../model.js";

const MAX = Number.MAX_SAFE_INTEGER;

const SCALARS: Record<Scalar, object> = {
  string: { type: "string" },
  boolean: { type: "boolean" },
  number: { type: "number" },
  int: { type: "integer", minimum: -MAX, maximum: MAX },
  count: { type: "integer", minimum: 0, maximum: MAX },
  any: {},
  some: { not: { type: "null" } },
  object: { type: "object" },
  // No repeated group, which would cost a backtracking engine stack for each character.
  pointer: { type: "string", not: { pattern: "^[^/]|~([^01]|$)" } },
};

/** Accepts what the zod validators accept, unknown keys included. */
export function emitJsonSchema({ types }: Model): string {
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $comment: "Generated from proto/ by `npm run generate`. Do not edit.",
    title: "AG-UI event",
    $ref: "#/$defs/Event",
    $defs: Object.fromEntries(types.map((type) => [type.name, described(type.doc, definition(type))])),
  };
  return JSON.stringify(schema, null, 2);
}

const described = (description: string, schema: object): object =>
  description ? { description, ...schema } : schema;

function definition(type: NamedType): object {
  if (type.kind === "union") return { oneOf: type.variants.map(expression) };
  const members = [...inherited(type), ...type.properties];
  const tag = type.tag ? { [type.tag.key]: { const: type.tag.value } } : {};
  return {
    type: "object",
    properties: { ...tag, ...Object.fromEntries(members.map((p) => [p.key, described(p.doc, member(p))])) },
    required: [...Object.keys(tag), ...members.filter((p) => p.required).map((p) => p.key)],
  };
}

function member({ type, emptyIfAbsent, absentIfNull }: Property): object {
  const schema = emptyIfAbsent ? { ...expression(type), default: [] } : expression(type);
  return absentIfNull ? { anyOf: [schema, { type: "null" }] } : schema;
}

function expression(type: JsonType): object {
  switch (type.kind) {
    case "scalar":
      return SCALARS[type.scalar];
    case "constant":
      return { const: type.value };
    case "choice":
      return { enum: type.values };
    case "list": {
      const list = { type: "array", items: expression(type.item), minItems: type.min || undefined };
      return type.orString ? { anyOf: [SCALARS.string, list] } : list;
    }
    default:
      return { $ref: `#/$defs/${type.name}` };
  }
}

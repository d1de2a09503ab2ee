// Emits gen/types.ts: the TypeScript types, and EventType.
import type { JsonType, Model, NamedType, Property, Scalar } from "../model.js";
import { block, documented, literal, moduleOf, property } from "./text.js";

const SCALARS: Record<Scalar, string> = {
  string: "string",
  pointer: "string",
  boolean: "boolean",
  number: "number",
  int: "number",
  count: "number",
  any: "unknown",
  some: "unknown",
  object: "Record<string, unknown>",
};

export function emitTypes({ types, eventType: { doc, names } }: Model): string {
  const expression = (type: JsonType): string => {
    switch (type.kind) {
      case "scalar":
        return SCALARS[type.scalar];
      case "constant":
        return literal(type.value);
      case "choice":
        return literal(type.values) === literal(names) ? "EventType" : type.values.map(literal).join(" | ");
      case "list": {
        const item = type.item.kind === "choice" ? `(${expression(type.item)})` : expression(type.item);
        return `${type.orString ? "string | " : ""}${item}[]`;
      }
      default:
        return type.name;
    }
  };

  const member = ({ key, doc, type, required, emptyIfAbsent }: Property): string =>
    documented(doc, `${property(key)}${required || emptyIfAbsent ? "" : "?"}: ${expression(type)};`);

  const declaration = (type: NamedType): string => {
    if (type.kind === "union") {
      return `export type ${type.name} =${type.variants.map(({ name }) => `\n  | ${name}`).join("")};`;
    }
    const tag = type.tag ? [`${property(type.tag.key)}: ${literal(type.tag.value)};`] : [];
    const base = type.base ? ` extends ${type.base.name}` : "";
    return `export interface ${type.name}${base} ${block([...tag, ...type.properties.map(member)])}`;
  };

  // Not an enum: an enum's members would refuse the plain strings that JSON holds.
  return moduleOf([
    documented(doc, `export const EventType = ${block(names.map((n) => `${n}: ${literal(n)},`))} as const;`),
    "export type EventType = (typeof EventType)[keyof typeof EventType];",
    `export declare namespace EventType ${block(names.map((n) => `type ${n} = ${literal(n)};`))}`,
    ...types.map((type) => documented(type.doc, declaration(type))),
  ]);
}

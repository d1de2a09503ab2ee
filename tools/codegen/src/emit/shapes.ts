// Emits gen/shapes.ts: each type as plain data, which enforcement walks in place of zod.
import { inherited, type JsonType, type Model, type NamedType, type Property } from "../model.js";
import { block, literal, lowerFirst, moduleOf, property } from "./text.js";

export function emitShapes(model: Model): string {
  const types = usedByRoots(model);
  const bases = new Map<string, string>();

  const shape = (type: NamedType): string => {
    if (type.kind === "union") {
      const variants = type.variants.map((variant) => `${property(variant.tag.value)}: ${shape(variant)},`);
      return block([`tag: ${literal(type.tag)},`, `variants: ${block(variants)},`]);
    }
    const fields = type.properties.map(field);
    if (type.base) {
      const name = lowerFirst(type.base.name);
      bases.set(name, `const ${name} = ${block(inherited(type).map(field))} as const;`);
      fields.unshift(`...${name},`);
    }
    const flagged = (flag: "emptyIfAbsent" | "absentIfNull"): string[] => {
      const keys = [...inherited(type), ...type.properties].filter((p) => p[flag]).map(({ key }) => key);
      return keys.length > 0 ? [`${flag}: ${literal(keys)},`] : [];
    };
    const open = type.open ? ["open: true,"] : [];
    return block([
      `fields: ${block(fields)},`,
      ...open,
      ...flagged("emptyIfAbsent"),
      ...flagged("absentIfNull"),
    ]);
  };

  const typeName = (type: NamedType): string => (type.kind === "union" ? "Union" : "Fields");
  const declarations = types
    .filter((type) => type.kind === "union" || !type.tag)
    .map((type) => `const ${type.name}: ${typeName(type)} = ${shape(type)};`);
  const exports = rootsOf(model).map(
    ({ word, type }) => `export const ${lowerFirst(word)}Shape: ${typeName(type)} = ${type.name};`,
  );
  return moduleOf([
    'import type { Fields, Union } from "../shape.js";',
    '// Most fields are strings, and a name minifies where a literal does not.\nconst string = "string";',
    ...bases.values(),
    ...declarations,
    exports.join("\n"),
  ]);
}

/** The types that cross the wire on their own, each with the word that its shape is named by. */
function rootsOf(model: Model): { word: string; type: NamedType }[] {
  return Object.entries({ Event: "Event", Input: "RunAgentInput", Message: "Message" }).map(
    ([word, name]) => {
      const type = model.types.find((candidate) => candidate.name === name);
      if (!type) throw new Error(`The proto has no ${name}.`);
      return { word, type };
    },
  );
}

/** The types that the roots use, in the model's order. The rest would only add to a client's bundle. */
function usedByRoots(model: Model): NamedType[] {
  const used = new Set<JsonType>(rootsOf(model).map(({ type }) => type));
  for (const type of used) {
    if (type.kind === "list") used.add(type.item);
    if (type.kind === "union") for (const variant of type.variants) used.add(variant);
    if (type.kind !== "object") continue;
    for (const property of [...(type.base?.properties ?? []), ...type.properties]) used.add(property.type);
  }
  return model.types.filter((type) => used.has(type));
}

const field = ({ key, type, required }: Property): string =>
  `${property(required ? key : `${key}?`)}: ${expression(type)},`;

function expression(type: JsonType): string {
  switch (type.kind) {
    case "scalar":
      return type.scalar === "string" ? "string" : literal(type.scalar);
    case "constant":
      return `{ constant: ${literal(type.value)} }`;
    case "choice":
      return `{ oneOf: ${literal(type.values)} }`;
    case "list": {
      const min = type.min ? `, min: ${type.min}` : "";
      return `{ list: ${expression(type.item)}${min}${type.orString ? ", orString: true" : ""} }`;
    }
    default:
      return type.name;
  }
}

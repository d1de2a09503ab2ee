import {
  inherited,
  type JsonType,
  type Model,
  type ObjectType,
  type Property,
  type Scalar,
  type UnionType,
} from "../model.js";
import { rootsOf, usedByRoots } from "./roots.js";
import { block, indent, literal, moduleOf } from "./text.js";

const SCALARS: Record<Scalar, string> = {
  string: 'typeof x === "string"',
  boolean: 'typeof x === "boolean"',
  number: "Number.isFinite(x)",
  int: "Number.isSafeInteger(x)",
  count: "isCount(x)",
  any: "x !== undefined",
  some: "x != null",
  object: "isObject(x)",
  pointer: "isPointer(x)",
};

/**
 * One `for...in` for each object checks values, meets unknown keys and counts required ones. It reads the
 * engine's cached key list, so it allocates nothing and costs the same whichever keys a producer sends.
 */
export function emitGuards(model: Model): string {
  // By source text, so that the base's check is written once.
  const functions = new Map<string, string>();
  const define = (name: string, source: string): string => {
    if (!functions.has(source)) functions.set(source, name);
    return functions.get(source) as string;
  };

  const objectGuard = (type: ObjectType): string => {
    const lastResort = type.tag ? `key === ${literal(type.tag.key)}` : "false";
    let other = type.open ? "true" : lastResort;
    const shared = type.open || inherited(type).some(isCounted) ? [] : inherited(type);
    if (shared.length > 0) {
      const source = `(key: string, x: unknown): boolean ${block([`return ${chain(shared, other)};`])}`;
      other = `${define(`is${type.base?.name}Field`, source)}(key, x)`;
    }
    const own = [...type.properties, ...inherited(type).filter((property) => !shared.includes(property))];
    return [
      `for (const key in value) ${block(["const x = value[key];", `if (!${chain(own, other)}) return false;`])}`,
      `return required === ${own.filter(isCounted).length};`,
    ].join("\n");
  };

  const unionGuard = ({ tag, variants }: UnionType): string => {
    // By source text, so that variants with the same fields share a case.
    const labels = new Map<string, string>();
    for (const variant of variants) {
      const body = objectGuard(variant);
      labels.set(body, `${labels.get(body) ?? ""}case ${literal(variant.tag.value)}:\n`);
    }
    const cases = [...labels].map(([body, label]) => label + indent(body));
    return `switch (value[${literal(tag)}]) ${block(cases)}\nreturn false;`;
  };

  for (const type of usedByRoots(model)) {
    if (type.kind === "object" && type.tag) continue;
    const check = type.kind === "object" ? objectGuard(type) : unionGuard(type);
    const body = block(["if (!isObject(value)) return false;", "let required = 0;", check]);
    define(`is${type.name}`, `(value: unknown): value is types.${type.name} ${body}`);
  }

  return moduleOf([
    'import { isCount, isList, isObject, isPointer } from "../scalars.js";\nimport type * as types from "./types.js";',
    ...[...functions].map(([source, name]) => `function ${name}${source}`),
    "// Each is true only if the schema accepts the value and there is nothing to strip, remove or fill in.",
    `export ${block(rootsOf(model).map(({ word, type }) => `is${type.name} as isClean${word},`))};`,
  ]);
}

const isCounted = (property: Property): boolean => property.required || property.emptyIfAbsent;

/** A condition on `key` and `x`. Required keys come first, as every value has them. */
function chain(properties: Property[], other: string): string {
  const tests = [...properties.filter(isCounted), ...properties.filter((p) => !isCounted(p))].map(
    (p) => `\n  key === ${literal(p.key)} ? ${test(p.type)}${isCounted(p) ? " && ++required" : ""} :`,
  );
  return `(${tests.join("")}\n  ${other}\n)`;
}

/** A condition on `x`. */
function test(type: JsonType): string {
  switch (type.kind) {
    case "scalar":
      return SCALARS[type.scalar];
    case "constant":
      return `x === ${literal(type.value)}`;
    case "choice":
      return `(${type.values.map((value) => `x === ${literal(value)}`).join(" || ")})`;
    case "list": {
      const item = "name" in type.item ? `is${type.item.name}` : `(x) => ${test(type.item)}`;
      const list = `isList(x, ${item})${type.min ? ` && x.length >= ${type.min}` : ""}`;
      return type.orString ? `(typeof x === "string" || ${list})` : list;
    }
    default:
      return `is${type.name}(x)`;
  }
}

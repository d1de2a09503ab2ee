// The shape of each event, read from the validators that the proto generates. Nothing here names an event, so
// one that is appended to the proto is explored with no new code.
import * as protocol from "@runwire/protocol";
import { core } from "zod";
import { isRecord } from "../match.js";
import { type Json, typeOf } from "./case.js";

interface Field {
  shape: Shape;
  isRequired: boolean;
}

export interface ObjectShape {
  kind: "object";
  fields: Map<string, Field>;
}

export type Shape =
  | ObjectShape
  /** `tag` is the key that tells objects apart. Without one, the options are of different JSON types. */
  | { kind: "union"; options: Shape[]; tag: string | undefined }
  | { kind: "list"; item: Shape; mayBeEmpty: boolean }
  /** A closed set of strings, or a constant. */
  | { kind: "choice"; values: unknown[] }
  | { kind: "string" | "number" | "boolean" | "json"; accepts(value: unknown): boolean };

/** By event type. */
export type EventShapes = ReadonlyMap<string, ObjectShape>;

/** Whether to explore a type, or a field that is given as `Type.key`. */
type IsWanted = (name: string) => boolean;

const TYPE_NAMES = new Map<unknown, string>(
  Object.entries(protocol).map(([name, schema]) => [schema, name.replace(/Schema$/, "")]),
);

function shapeOf(schema: core.$ZodType, isWanted: IsWanted): Shape {
  const { def } = (schema as core.$ZodTypes)._zod;
  const accepts = (value: unknown): boolean => core.safeParse(schema, value).success;
  switch (def.type) {
    case "object": {
      const fields = Object.entries(def.shape)
        .filter(([key]) => isWanted(`${TYPE_NAMES.get(schema)}.${key}`))
        .map(([key, field]): [string, Field] => [
          key,
          { shape: shapeOf(field, isWanted), isRequired: field._zod.optin === undefined },
        ]);
      return { kind: "object", fields: new Map(fields) };
    }
    case "union": {
      const tag = "discriminator" in def ? String(def.discriminator) : undefined;
      const options = def.options.filter((option) => isWanted(TYPE_NAMES.get(option) ?? ""));
      return { kind: "union", options: options.map((option) => shapeOf(option, isWanted)), tag };
    }
    case "array":
      return { kind: "list", item: shapeOf(def.element, isWanted), mayBeEmpty: accepts([]) };
    case "literal":
      return { kind: "choice", values: [...def.values] };
    case "enum":
      return { kind: "choice", values: Object.values(def.entries) };
    case "optional":
    case "nullable":
    case "default":
      return shapeOf(def.innerType, isWanted);
    case "string":
    case "number":
    case "boolean":
      return { kind: def.type, accepts };
    default:
      return { kind: "json", accepts };
  }
}

/** The objects of a tagged union, by the value of their tag. */
export function variantsOf(shape: Shape | undefined): Map<string, ObjectShape> {
  if (shape?.kind !== "union") return new Map();
  return new Map(
    shape.options.flatMap((option): [string, ObjectShape][] => {
      const tag = option.kind === "object" && option.fields.get(shape.tag ?? "")?.shape;
      return tag && tag.kind === "choice" ? [[String(tag.values[0]), option as ObjectShape]] : [];
    }),
  );
}

export function eventShapesOf(eventSchema: core.$ZodType, isWanted: IsWanted = () => true): EventShapes {
  return variantsOf(shapeOf(eventSchema, isWanted));
}

/** Whether a value is of the shape, leaving aside what the value holds. */
export function fits(value: unknown, shape: Shape): boolean {
  switch (shape.kind) {
    case "object":
      return isRecord(value);
    case "list":
      return Array.isArray(value) && (shape.mayBeEmpty || value.length > 0);
    case "union":
      return shape.options.some((option) => fits(value, option));
    case "choice":
      return shape.values.includes(value);
    default:
      return shape.accepts(value);
  }
}

/** A field that the schema declares, in one object of an event, whether or not the object has it. */
export interface Site extends Field {
  holder: Json;
  key: string;
  /** As in `RUN_FINISHED.usage.model`, with no indices. */
  path: string;
}

function* sitesIn(value: unknown, shape: Shape, path: string): Generator<Site> {
  if (shape.kind === "list" && Array.isArray(value)) {
    for (const item of value) yield* sitesIn(item, shape.item, path);
  } else if (shape.kind === "object" && isRecord(value)) {
    for (const [key, field] of shape.fields) {
      yield { ...field, holder: value, key, path: `${path}.${key}` };
      yield* sitesIn(value[key], field.shape, `${path}.${key}`);
    }
  } else if (shape.kind === "union" && shape.tag === undefined) {
    for (const option of shape.options) yield* sitesIn(value, option, path);
  } else if (shape.kind === "union" && shape.tag !== undefined && isRecord(value)) {
    const variants = variantsOf(shape);
    const variant = variants.get(String(value[shape.tag]));
    if (variant) yield* sitesIn(value, variant, path);
    else {
      // Of an unknown member, the schema declares only the tag.
      const tags: Shape = { kind: "choice", values: [...variants.keys()] };
      yield { shape: tags, isRequired: true, holder: value, key: shape.tag, path: `${path}.${shape.tag}` };
    }
  }
}

/** Every declared field of an event, at any depth. Free-form data is not entered. */
export function sitesOf(event: unknown, shapes: EventShapes): Site[] {
  const shape = shapes.get(typeOf(event));
  return shape ? [...sitesIn(event, shape, typeOf(event))] : [];
}

/** The properties that stand beside these fields without being declared. */
export function undeclaredIn(sites: readonly Site[]): Pick<Site, "holder" | "key">[] {
  const declared = new Map<Json, string[]>();
  for (const { holder, key } of sites) declared.set(holder, [...(declared.get(holder) ?? []), key]);
  return [...declared].flatMap(([holder, keys]) =>
    Object.keys(holder).flatMap((key) => (keys.includes(key) ? [] : { holder, key })),
  );
}

import * as z from "zod";
import type { Shape } from "../src/shape.js";

export const jsonSchemaOf = (validator: any) =>
  z.toJSONSchema(validator, { io: "input", unrepresentable: "any" });

/**
 * The part of our shape that a validator of @ag-ui/core 1.0.5 also declares, so that appending to the proto
 * does not fail a comparison with it. Throws if it declares a variant or a field that we lack.
 */
export function sharedWith(shape: Shape, validator: any): Shape {
  return shared(shape, jsonSchemaOf(validator), "");
}

function shared(shape: Shape, schema: any, path: string): Shape {
  if (typeof shape === "string" || "constant" in shape) return shape;
  const options = schema.oneOf ?? schema.anyOf ?? [schema];
  const lacking = (name: string): never => {
    throw new Error(`The proto lacks ${path}/${name}.`);
  };
  if ("oneOf" in shape) {
    return { oneOf: schema.enum.map((name: string) => (shape.oneOf.includes(name) ? name : lacking(name))) };
  }
  if ("list" in shape) {
    return { ...shape, list: shared(shape.list, options.find((option: any) => option.items).items, path) };
  }
  if ("tag" in shape) {
    const variants = options.map((option: any) => {
      const { [shape.tag]: tag, ...properties } = option.properties;
      return [tag.const, shared(shape.variants[tag.const] ?? lacking(tag.const), { properties }, tag.const)];
    });
    return { ...shape, variants: Object.fromEntries(variants) };
  }
  const fields = Object.entries(schema.properties).map(([key, property]) => {
    const name = key in shape.fields ? key : `${key}?`;
    return [name, shared(shape.fields[name] ?? lacking(key), property, `${path}/${key}`)];
  });
  return { ...shape, fields: Object.fromEntries(fields) };
}

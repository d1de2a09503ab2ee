import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";
import * as theirs from "@ag-ui/core/schemas";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, valuesOf } from "../../../tools/testkit/src/events.js";
import { enforceEvent, enforceInput } from "../../core/src/stream/enforce.js";
import { isCleanEvent, screenInput } from "../../core/src/stream/screen.js";
import { eventShape, inputShape, messageShape } from "../src/gen/shapes.js";
import * as ours from "../src/index.js";
import type { Shape } from "../src/shape.js";
import { jsonSchemaOf, sharedWith } from "./reference.js";

const schemaIn = (module: any, name: string) => module[`${name}Schema`];

const ajv = new Ajv2020({ strict: true, code: { optimize: false } });
ajv.addSchema(createRequire(import.meta.url)("@runwire/protocol/schema.json"), "ag-ui");
const fitsJsonSchema = (name: string, value: unknown) => ajv.getSchema(`ag-ui#/$defs/${name}`)!(value);

const isCleanInput = (value: unknown) => screenInput(value, 512) < Infinity;
const history = (message: unknown) => ({ type: "MESSAGES_SNAPSHOT", messages: [message] });
const isCleanMessage = (value: unknown) => isCleanEvent(history(value));
const enforceMessage = (value: unknown, report: any) =>
  (enforceEvent(history(value), report) as any)?.messages[0];

/** Whether a valid value has a key that its shape does not declare. */
function hasStray(shape: Shape, value: any, tag?: string): boolean {
  if (typeof shape === "string" || typeof value !== "object") return false;
  if ("list" in shape) return value.some((item: unknown) => hasStray(shape.list, item));
  if ("tag" in shape) return hasStray(shape.variants[value[shape.tag]]!, value, shape.tag);
  if (!("fields" in shape)) return false;
  return Object.keys(value).some((key) => {
    const field = shape.fields[key] ?? shape.fields[`${key}?`];
    return field ? hasStray(field, value[key]) : key !== tag && !shape.open;
  });
}

/** Whether zod's only complaint is a string outside a union's tags or a closed set. A constant is neither. */
function isUnknownMember(issue: any, value: any): boolean {
  const found = issue.path.reduce((parent: any, key: string) => parent?.[key], value);
  if (issue.errors?.length > 0) {
    return issue.errors.some((issues: any[]) => issues.every((inner) => isUnknownMember(inner, found)));
  }
  return typeof found === "string" && (issue.code === "invalid_union" || issue.values?.length > 1);
}

function agreeWithReference(name: string, value: unknown) {
  const mine = schemaIn(ours, name).safeParse(value);
  const reference = schemaIn(theirs, name).safeParse(value);
  expect(mine.success, JSON.stringify(value)).toBe(reference.success);
  expect(mine.data).toEqual(reference.data);
  return mine.success;
}

describe.each([
  ["Event", eventShape, isCleanEvent, enforceEvent, 600],
  ["RunAgentInput", inputShape, isCleanInput, enforceInput, 60],
  ["Message", messageShape, isCleanMessage, enforceMessage, 150],
] as const)("%s", (name, shape, isClean, enforce, count) => {
  const schema = schemaIn(ours, name);
  const sample = (from: Shape, protoKeys: boolean) => {
    const valid = fc.sample(valuesOf(from, { protoKeys }), { seed: 1, numRuns: count });
    return { valid, changed: fc.sample(mutated(fc.constantFrom(...valid)), { seed: 2, numRuns: count * 6 }) };
  };
  const { valid, changed } = sample(shape, true);

  test("a clean value passes the screen, and the schema gives it back", () => {
    for (const value of valid) {
      expect(isClean(value), JSON.stringify(value)).toBe(true);
      expect(schema.parse(value)).toEqual(value);
    }
  });

  test("the screen is true exactly if the schema accepts and there is nothing to strip or fill in", () => {
    const seen = new Set<string>();
    for (const value of changed) {
      const { success, data } = schema.safeParse(value);
      const unchanged = success && isDeepStrictEqual(data, value);
      const verdict = !success ? "invalid" : unchanged && !hasStray(shape, value) ? "clean" : "to mend";
      expect(isClean(value), JSON.stringify(value)).toBe(verdict === "clean");
      seen.add(verdict);
    }
    expect(seen.size).toBe(3);
  });

  test("enforcement fails what the schema rejects, unless it can strip it, and returns only clean values", () => {
    const seen = new Set<string>();
    for (const value of changed) {
      const text = JSON.stringify(value);
      const { success, data, error } = schema.safeParse(value);
      const codes: string[] = [];
      const note = (code: string) => codes.push(code);
      const result = enforce(value, { fatal: () => note("fatal"), warning: note, notice: note });
      const isFatal = codes.includes("fatal");
      const isStrippable = error?.issues.every((issue: any) => isUnknownMember(issue, value)) ?? true;
      // An event with an empty type has none (SSE-8).
      expect(isFatal, text).toBe(!isStrippable || (name === "Event" && (value as any).type === ""));
      expect(codes.length > 0, text).toBe(!success || hasStray(shape, value));
      if (codes.length === 0) expect(result).toEqual(data);
      if (!isFatal && result !== undefined)
        expect(isClean(result) && schema.safeParse(result).success, text).toBe(true);
      expect(JSON.stringify(value)).toBe(text);
      for (const code of codes) seen.add(code);
    }
    expect([...seen]).toEqual(expect.arrayContaining(["fatal", "unknown-property", "unknown-value"]));
  });

  test("the JSON Schema agrees with zod", () => {
    for (const value of [...valid, ...changed]) {
      expect(fitsJsonSchema(name, value), JSON.stringify(value)).toBe(schema.safeParse(value).success);
    }
  });

  test("zod agrees with @ag-ui/core 1.0.5", () => {
    const { valid, changed } = sample(sharedWith(shape, schemaIn(theirs, name)), false);
    expect(valid.filter((value) => !agreeWithReference(name, value))).toEqual([]);
    expect(new Set(changed.map((value) => agreeWithReference(name, value))).size).toBe(2);
  });
});

test("capabilities agree with @ag-ui/core 1.0.5, field by field", () => {
  const samples = [
    true,
    "x",
    1,
    -1,
    1.5,
    null,
    {},
    [],
    ["x"],
    [{ name: "n" }],
    [{ name: "n", description: "" }],
  ];
  let accepted = 0;
  const visit = (schema: any, wrap: (value: unknown) => unknown) => {
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      const inner = (value: unknown) => wrap({ [key]: value });
      for (const value of samples.map(inner)) {
        const valid = agreeWithReference("AgentCapabilities", value);
        expect(fitsJsonSchema("AgentCapabilities", value)).toBe(valid);
        if (valid) accepted++;
      }
      visit(property, inner);
    }
  };
  visit(jsonSchemaOf(theirs.AgentCapabilitiesSchema), (value) => value);
  expect(accepted).toBeGreaterThan(50);
});

describe("values that JSON.parse rarely or never gives", () => {
  const end = { type: "TEXT_MESSAGE_END", messageId: "m" };

  test.each([
    ["an undefined required value", { type: "CUSTOM", name: "n", value: undefined }],
    ["a hole in a list", { type: "STATE_DELTA", delta: new Array(1) }],
    ["an array with an event's keys", Object.assign([], end)],
    ["a type from Object.prototype", { type: "constructor" }],
    ["NaN", { ...end, timestamp: Number.NaN }],
  ])("%s is invalid", (_, value) => {
    expect(ours.EventSchema.safeParse(value).success).toBe(false);
    expect(isCleanEvent(value)).toBe(false);
  });

  test("a __proto__ key is not clean, and changes no prototype", () => {
    const value = JSON.parse('{"type":"TEXT_MESSAGE_END","messageId":"m","__proto__":{"a":1}}');
    expect(isCleanEvent(value)).toBe(false);
    expect(Object.getPrototypeOf(ours.EventSchema.parse(value))).toBe(Object.prototype);
  });

  test("a pointer of 10 MB is checked without running out of stack", () => {
    const patch = (path: string) => ({ type: "STATE_DELTA", delta: [{ op: "remove", path }] });
    const path = "/~0a".repeat(2_500_000);
    expect([isCleanEvent(patch(path)), isCleanEvent(patch(`${path}~`))]).toEqual([true, false]);
  });
});

test("an input's null state is removed and its lists are filled in, on a copy", () => {
  const input = Object.freeze({ threadId: "t", runId: "r", messages: [], state: null });
  const filled = { threadId: "t", runId: "r", messages: [], tools: [], context: [] };
  expect(ours.RunAgentInputSchema.parse(input)).toStrictEqual(filled);
  expect([input, { ...filled, state: null }, filled].map((value) => isCleanInput(value))).toEqual([
    false,
    false,
    true,
  ]);
});

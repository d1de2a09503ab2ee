import fc from "fast-check";
import { expect, test } from "vitest";
import { PatchTarget, type Report } from "../src/stream/index.js";

const settings = { numRuns: Number(process.env.FUZZ_RUNS ?? 1500), seed: Number(process.env.FUZZ_SEED ?? 1) };
const quiet: Report = { fatal() {}, warning() {}, notice() {} };

const key = fc.constantFrom("a", "a", "b", "b", "0", "0", "1", "-", "01", "length", "__proto__", "", "~1");
const pointer = fc.array(key, { maxLength: 3 }).map((keys) => keys.map((name) => `/${name}`).join(""));
const operation = fc.record({
  op: fc.constantFrom("add", "add", "remove", "replace", "move", "copy", "test"),
  path: pointer,
  from: pointer,
  value: fc.constantFrom("1", "null", "[]", "[1,[2]]", '{"a":{},"b":[]}').map((json) => JSON.parse(json)),
});

/** RFC 6902 the slow and plain way. It throws where a patch does not apply. */
function model(document: unknown, operations: any[]) {
  const root: any = { "": JSON.parse(JSON.stringify(document)) };
  function locate(path: string, mustExist: boolean) {
    const keys = path.split("/").map((name) => name.replaceAll("~1", "/"));
    const has = (node: any, name: string) => typeof node === "object" && Object.keys(node).includes(name);
    const name = keys.pop()!;
    const parent = keys.reduce((node, step) => (has(node, step) ? node[step] : undefined), root);
    const isEnd = !Array.isArray(parent) || name === "-" || name === String(parent.length);
    if (!parent || typeof parent !== "object" || !(has(parent, name) || (isEnd && !mustExist)))
      throw new Error(path);
    return [parent, name] as const;
  }
  function read(path: string) {
    const [parent, name] = locate(path, true);
    return JSON.stringify(parent[name]);
  }
  function write(path: string, json: string | undefined, replaces: boolean) {
    const [parent, name] = locate(path, replaces);
    const values = json === undefined ? [] : [JSON.parse(json)];
    if (Array.isArray(parent))
      parent.splice(name === "-" ? parent.length : Number(name), Number(replaces), ...values);
    else if (json === undefined) delete parent[name];
    else Object.defineProperty(parent, name, { value: values[0], enumerable: true, configurable: true });
  }
  for (const { op, path, from, value } of operations) {
    const json = op === "move" || op === "copy" ? read(from) : JSON.stringify(value);
    if (op === "test") expect(JSON.parse(read(path))).toEqual(value);
    else if (op === "remove") write(path, path === "" ? "null" : undefined, true);
    else if (op !== "move") write(path, json, op === "replace");
    else if (from !== path) {
      if (path.startsWith(`${from}/`)) throw new Error(path);
      write(from, undefined, true);
      write(path, json, false);
    }
  }
  return root[""];
}

test("patches apply whole or not at all, however seldom the value is read", () => {
  const steps = fc.array(fc.tuple(fc.array(operation, { minLength: 1, maxLength: 2 }), fc.nat(5)), {
    minLength: 10,
    maxLength: 30,
  });
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(steps, (steps) => {
      let expected: unknown = { a: { a: 1, b: [1] }, b: [[], {}] };
      const target = new PatchTarget(structuredClone(expected));
      const read: [unknown, string][] = [];
      for (const [operations, chance] of steps) {
        let applies = true;
        try {
          expected = model(expected, operations);
        } catch {
          applies = false;
        }
        verdicts.add(applies);
        expect(target.patch(operations as any, quiet)).toBe(applies);
        if (chance === 0) read.push([target.value, JSON.stringify(expected)]);
      }
      read.push([target.value, JSON.stringify(expected)]);
      for (const [value, json] of read) expect(JSON.stringify(value)).toBe(json);
    }),
    { ...settings, numRuns: Math.ceil(settings.numRuns / 4) },
  );
  expect(verdicts.size).toBe(2);
});

test("what is removed no longer counts towards the size", () => {
  const target = new PatchTarget({ text: "x".repeat(1000) });
  const copy = { op: "copy", from: "/text", path: "/again" } as const;
  for (let turn = 0; turn < 10; turn++) {
    expect(target.patch([copy, { op: "remove", path: "/again" }], quiet, 9, 1500)).toBe(true);
  }
  expect(target.patch([copy, { ...copy, path: "/thrice" }], quiet, 9, 1500)).toBe(false);
});

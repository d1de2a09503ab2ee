import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { loadVectors, runCodec } from "../../packages/conformance-runner/src/index.js";

const inCodec = (file: string) => fileURLToPath(new URL(`../codec/${file}`, import.meta.url));
const vectors = loadVectors(inCodec("gen/vectors.jsonl"));

test.each(["zod", "protobuf", "ag-ui-core"])("the codec %s writes every vector back", async (name) => {
  // The published types are those of 1.0.
  const spoken = name === "ag-ui-core" ? vectors.filter(({ since }) => since === undefined) : vectors;
  const command = [process.execPath, inCodec(`${name}.lane.js`)];
  expect(await runCodec({ command, vectors: spoken })).toMatchObject({ total: spoken.length, causes: [] });
});

test("each vector has a name of its own, and builds on vectors that exist", () => {
  const names = new Set(vectors.map(({ name }) => name));
  expect(names.size).toBe(vectors.length);
  expect(vectors.flatMap(({ buildsOn }) => buildsOn).filter((name) => !names.has(name))).toEqual([]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fixtureJsonSchema } from "../src/fixture.js";

// To refresh it: node scripts/tool.js packages/conformance-runner/test/write-schema.ts && npm run format
test("conformance/fixture.schema.json is fresh", () => {
  const file = new URL("../../../conformance/fixture.schema.json", import.meta.url);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(fixtureJsonSchema());
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fixtureJsonSchema } from "../src/fixture.js";

test("conformance/fixture.schema.json is fresh (else: npm run fixture-schema)", () => {
  const file = new URL("../../../conformance/fixture.schema.json", import.meta.url);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(fixtureJsonSchema());
});

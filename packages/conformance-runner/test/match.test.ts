import { expect, test } from "vitest";
import { difference } from "../src/match.js";

test("$matches stands for a string in a subset, and is plain data in an exact match", () => {
  const expected = { version: { $matches: "^1\\.\\d+$" } };
  expect(difference(expected, { version: "1.12" }, "subset")).toBeUndefined();
  expect(difference(expected, { version: "2.0" }, "subset")).toMatchObject({
    path: "version",
    actual: "2.0",
  });
  expect(difference(expected, {}, "subset")).toMatchObject({ path: "version", actual: undefined });
  expect(difference(expected, { version: "1.12" }, "exact")).toMatchObject({ path: "version" });
});

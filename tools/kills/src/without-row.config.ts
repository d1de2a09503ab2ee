// The vitest configuration of finding-test.ts: one test file, with one row taken out of the shim table.
import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [process.env.RUNWIRE_TEST_FILE ?? ""],
    setupFiles: ["tools/kills/src/without-row.setup.ts"],
  },
});

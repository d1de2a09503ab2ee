// The tests that need Chromium, which `npm test` leaves out: `npm run e2e`.
import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["examples/*/e2e/*.e2e.ts"],
    maxWorkers: 1,
    // It only ends a wait for something that will not come.
    expect: { poll: { timeout: 30_000 } },
  },
});

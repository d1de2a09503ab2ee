// The tests that need a database, which `npm test` leaves out: `.ci/run Redis`.
import { defineConfig } from "vitest/config";
import base from "../../../../vitest.config.js";

export default defineConfig({
  ...base,
  test: { ...base.test, include: ["packages/server/test/stores/*.store.ts"], maxWorkers: 2 },
});

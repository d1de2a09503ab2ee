// The tests that need redis-server, which `npm test` leaves out: `npm run test:redis`.
import { defineConfig } from "vitest/config";
import base from "../../../../vitest.config.js";

export default defineConfig({
  ...base,
  test: { ...base.test, include: ["packages/server/test/redis/*.redis.ts"], maxWorkers: 1 },
});

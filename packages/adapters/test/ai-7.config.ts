// The adapter's tests again, on `ai` 7 and its providers. They need Node 22: `.ci/run "ai 7"`.
import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.js";

export default defineConfig({
  ...base,
  resolve: {
    alias: [
      { find: /^ai(\/test)?$/, replacement: "ai-7$1" },
      { find: /^@ai-sdk\/(anthropic|google|openai)$/, replacement: "ai-7-$1" },
    ],
  },
  test: {
    ...base.test,
    env: { AI_VERSION: "7" },
    include: ["packages/adapters/test/*.test.ts"],
    exclude: ["**/*-a2a.test.ts"],
  },
});

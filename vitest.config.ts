import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import the workspace packages from source, so they need no build.
  ssr: { resolve: { conditions: ["runwire-source", "node"] } },
  test: {
    include: ["{packages,tools,examples}/*/test/**/*.test.{ts,tsx}", "conformance/test/**/*.test.ts"],
    maxWorkers: "100%",
    // No test is timed. This only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

// The fuzz tests of `npm test`, for longer and from a new seed: `npm run fuzz -- [RUNS] [SEED]`.
const [runs = "100000", seed = String(Date.now() % 2 ** 31)] = process.argv.slice(2);
Object.assign(process.env, { FUZZ_RUNS: runs, FUZZ_SEED: seed });
console.log(`To repeat this run: npm run fuzz -- ${runs} ${seed}`);

// Imported late, because it copies the environment.
const { install, node } = await import("./workspace.js");
await install();
process.exitCode = await node("node_modules/vitest/vitest.mjs", [
  "run",
  // These two select test files by a part of their names.
  "fuzz",
  "patch.test",
  "--testTimeout=0",
]);

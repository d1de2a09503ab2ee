import { install, node, tool } from "./workspace.js";

await install();
// The guard goes first, so that a break reaches neither the ledger nor the generated code.
process.exitCode =
  (await tool("tools/guard/src/main.ts", ["--write", ...process.argv.slice(2)])) ||
  (await node("tools/codegen/node_modules/@bufbuild/buf/bin/buf", ["generate"])) ||
  (await tool("packages/shims/scripts/write-docs.ts"));

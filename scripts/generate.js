// `npm run generate`: writes the ledger, every `gen/` folder and the table of shims from the proto.
import { install, node, tool } from "./workspace.js";

await install();
// The guard goes first, so that a break reaches neither the ledger nor the generated code.
let code = await tool("tools/proto-rules/src/main.ts", ["--write", ...process.argv.slice(2)]);
if (code === 0) code = await node("tools/codegen/node_modules/@bufbuild/buf/bin/buf", ["generate"]);
if (code === 0) code = await tool("packages/shims/scripts/write-docs.ts");
process.exitCode = code;

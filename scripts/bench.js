import { install, tool } from "./workspace.js";

await install();
const args = process.argv.slice(2);
const client = await tool("tools/bench/src/main.ts", args);
const server = args.length === 0 ? await tool("tools/bench/src/server.ts") : 0;
process.exitCode = Math.max(client, server);

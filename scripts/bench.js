// `npm run bench`: the clients' benchmark, then the server's.
import { install, tool } from "./workspace.js";

await install();
const args = process.argv.slice(2);
const client = await tool("tools/bench/src/main.ts", args);
// The options select parts of the clients' benchmark, so with any of them only that runs.
const server = args.length === 0 ? await tool("tools/bench/src/server.ts") : 0;
process.exitCode = Math.max(client, server);

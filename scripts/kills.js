import { install, tool } from "./workspace.js";

await install();
process.exitCode = await tool("tools/kills/src/main.ts", process.argv.slice(2));

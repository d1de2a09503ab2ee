import { install, tool } from "./workspace.js";

await install();
process.exitCode = await tool("examples/chat/e2e/main.ts", process.argv.slice(2));

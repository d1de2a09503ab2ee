import { install, tool } from "./workspace.js";

await install();
process.exitCode = await tool("examples/chat/src/main.ts");

import { install, tool } from "./workspace.js";

const [command, ...args] = process.argv.slice(2);
await install();
process.exitCode = await tool(`tools/release/src/commands/${command}.ts`, args);

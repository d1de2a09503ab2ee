// Installs if need be, then runs a TypeScript file of the workspace: `node scripts/tool.js FILE [ARGS]`.
import { install, tool } from "./workspace.js";

const [file, ...args] = process.argv.slice(2);
await install();
process.exitCode = await tool(file, args);

import { install, tool } from "./workspace.js";

await install();
const args = process.argv.slice(2);
const proto = await tool("tools/guard/src/main.ts", args);
const eras = proto === 2 || args.includes("--help") ? 0 : await tool("tools/kills/src/eras.ts");
process.exitCode = Math.max(proto, eras);

import { build, install } from "./workspace.js";

await install();
process.exitCode = await build(process.argv.slice(2));

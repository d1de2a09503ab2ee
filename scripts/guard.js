// `npm run guard`: checks that the proto has only grown, and then that the fixtures cover the rows of the shims.
import { install, tool } from "./workspace.js";

await install();
const args = process.argv.slice(2);
const proto = await tool("tools/proto-rules/src/main.ts", args);
// Exit code 2 says that the guard could not run at all.
const eras = proto === 2 || args.includes("--help") ? 0 : await tool("tools/kills/src/eras.ts");
process.exitCode = Math.max(proto, eras);

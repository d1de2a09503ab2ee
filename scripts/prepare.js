// npm runs `prepare` after any install in this folder too. The package `runwire` is wanted only when it is
// packed, or fetched as a dependency, which is when npm says where it was resolved from.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, root, tool } from "./workspace.js";

if (process.env.npm_package_resolved || process.env.npm_command === "pack") {
  // npm installs the development dependencies of a git URL, but not those of a linked folder.
  if (!existsSync(join(root, "node_modules/tsx"))) await install();
  process.exitCode = await tool("tools/release/src/commands/prepare.ts");
}

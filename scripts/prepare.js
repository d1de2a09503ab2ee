// Builds the package `runwire`, which is wanted only when it is packed, or fetched as a dependency.
//
// npm builds a git dependency through `prepare`, and pnpm and Yarn through `prepack`. But `prepare` also runs
// after any install in a checkout. It is told apart by npm saying where the package was resolved from.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, root, tool } from "./workspace.js";

if (process.argv.includes("--packing") || process.env.npm_package_resolved) {
  // npm installs the development dependencies of a git URL, but not those of a linked folder.
  if (!existsSync(join(root, "node_modules/tsx"))) await install();
  process.exitCode = await tool("tools/release/src/commands/prepare.ts");
}

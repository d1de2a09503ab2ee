// `npm start`: installs, builds, and runs the `runwire` command, which replays the corpus if it has no arguments.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, install, root, userDirectory } from "./workspace.js";

await install();
if ((await build()) !== 0) process.exit(2);

// The command runs in this process, so stdin, signals and the exit code are its own.
const bin = join(root, "packages/cli/dist/bin.js");
const args = process.argv.slice(2);
process.argv = [process.execPath, bin, ...(args.length > 0 ? args : ["conformance"])];
process.chdir(userDirectory);
await import(pathToFileURL(bin).href);

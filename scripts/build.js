// `npm run build`: installs if need be, and builds the packages. Arguments go to turbo.
import { build, install } from "./workspace.js";

await install();
process.exitCode = await build(process.argv.slice(2));

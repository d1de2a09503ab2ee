// `npm run pack`: writes the tarballs to `tarballs/`, and prints their paths.
import { join } from "node:path";
import { pack } from "../tarballs.js";
import { root } from "../workspace.js";

const { packages, allInOne } = pack(join(root, "tarballs"));
console.log([...packages, allInOne].join("\n"));

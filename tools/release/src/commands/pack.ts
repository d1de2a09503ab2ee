import { join } from "node:path";
import { pack } from "../tarballs.js";
import { root } from "../workspace.js";

console.log(pack(join(root, "tarballs")).join("\n"));

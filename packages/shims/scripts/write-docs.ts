// Rewrites the table of rows in docs/protos/shims.md. `npm run generate` runs this last.
import { readFileSync, writeFileSync } from "node:fs";
import { PAGE, renderPage } from "./docs.js";

writeFileSync(PAGE, renderPage(readFileSync(PAGE, "utf8")));

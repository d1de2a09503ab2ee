import { readFileSync, writeFileSync } from "node:fs";
import { PAGE, renderPage } from "./docs.js";

writeFileSync(PAGE, renderPage(readFileSync(PAGE, "utf8")));

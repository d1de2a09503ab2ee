// Puts the corpus into the package while it is packed. A checkout reads the original, so no build output
// depends on a fixture and no build cache can hold a stale one.
import { cpSync, rmSync } from "node:fs";

const copy = new URL("../conformance/", import.meta.url);
rmSync(copy, { recursive: true, force: true });
if (!process.argv.includes("--remove")) {
  for (const name of ["streams", "MANIFEST.txt", "fixture.schema.json"]) {
    cpSync(new URL(`../../../conformance/${name}`, import.meta.url), new URL(name, copy), {
      recursive: true,
    });
  }
}

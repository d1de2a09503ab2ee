// Puts the corpus, a sample lane and the pages that a lane's author needs into the package while it is packed.
// A checkout reads the originals, so no build output depends on a fixture and no build cache can hold a stale one.
import { cpSync, readFileSync, rmSync } from "node:fs";

const root = new URL("../../../", import.meta.url);
const cli = new URL("../", import.meta.url);
const folders = ["conformance", "docs"];

for (const folder of folders) rmSync(new URL(folder, cli), { recursive: true, force: true });
if (!process.argv.includes("--remove")) {
  // The all-in-one package ships the same files, so its list is the only one.
  const { files } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
  for (const path of files.filter((file) => folders.includes(file.split("/")[0]))) {
    cpSync(new URL(path, root), new URL(path, cli), { recursive: true });
  }
}

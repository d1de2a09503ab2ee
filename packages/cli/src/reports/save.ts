// Writes a report to its file.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Makes the folder too: in CI it is often new, and the run that the page reports may not be repeatable. */
export async function saveReport(file: string, page: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, page);
}

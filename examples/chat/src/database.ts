import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";

/** Opens PostgreSQL in this process. PGlite would let a second process open the folder too, and corrupt it. */
export function openDatabase(folder: string): Promise<PGlite> {
  const lock = join(folder, "chat.pid");
  mkdirSync(folder, { recursive: true });
  if (!isHeld(lock)) rmSync(lock, { force: true });
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EEXIST") throw cause;
    throw new Error(`Another chat holds ${lock}. Stop it, or set CHAT_DATA to another folder.`);
  }
  process.once("exit", () => rmSync(lock, { force: true }));
  return PGlite.create(join(folder, "postgres"));
}

/** A process that was killed leaves its lock behind. */
function isHeld(lock: string): boolean {
  try {
    const pid = Number(readFileSync(lock, "utf8"));
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

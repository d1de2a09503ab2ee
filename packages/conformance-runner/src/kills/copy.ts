// A scratch copy of another client's source, which is edited and built so that the original never is.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { CorpusError, messageOf, readText } from "../files.js";
import { applyEdit, type Edit, StaleEdit } from "./edits.js";

const OUTPUT_TAIL = 2000;

export class SourceCopy {
  /** The root of the copy. It has the original's name, from which some build tools take the project's. */
  readonly dir: string;
  private readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), "runwire-kills-")));
  /** The bytes of each file that is edited at present. */
  private readonly originals = new Map<string, Buffer>();
  /** In seconds, by file. */
  private readonly writtenAt = new Map<string, number>();

  constructor(source: string) {
    this.dir = join(this.scratch, basename(resolve(source)));
    process.on("exit", this.remove);
    try {
      const filter = (path: string): boolean => basename(path) !== ".git";
      cpSync(realpathSync(source), this.dir, { recursive: true, verbatimSymlinks: true, filter });
    } catch (error) {
      this.remove();
      throw new CorpusError("unreadable", source, "", `cannot be copied (${messageOf(error)})`);
    }
  }

  /** Takes back the last edits and makes these. Throws `StaleEdit` if one does not fit. */
  edit(edits: readonly Edit[]): void {
    for (const [path, bytes] of this.originals) this.write(path, bytes);
    this.originals.clear();
    for (const edit of edits) {
      const path = this.pathOf(edit.file);
      const edited = applyEdit(edit, readText(path));
      if (!this.originals.has(path)) this.originals.set(path, readFileSync(path));
      this.write(path, edited);
    }
  }

  /** Runs a shell command in the copy. If it fails, gives the end of what it printed. */
  build(command: string): string | undefined {
    const { status, signal, error, stdout, stderr } = spawnSync(command, {
      cwd: this.dir,
      shell: true,
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (status === 0) return undefined;
    const output = error?.message ?? `${stdout}${stderr}`.trim().slice(-OUTPUT_TAIL);
    return output || (signal ? `it was ended by ${signal}` : `it exited with code ${status}`);
  }

  readonly remove = (): void => {
    process.off("exit", this.remove);
    rmSync(this.scratch, { recursive: true, force: true });
  };

  /** Links are followed first: one that leads out of the copy would have us edit the user's own file. */
  private pathOf(file: string): string {
    let path: string;
    try {
      path = realpathSync(resolve(this.dir, file));
    } catch {
      throw new StaleEdit(`${file} is not in the source folder`);
    }
    if (!path.startsWith(this.dir + sep)) throw new StaleEdit(`${file} lies outside the source folder`);
    return path;
  }

  /** Caches such as Python's know a file by its size and the second of its change, so each gets a later one. */
  private write(path: string, content: string | Buffer): void {
    const now = Date.now() / 1000;
    const time = Math.max(now, (this.writtenAt.get(path) ?? now) + 1);
    writeFileSync(path, content);
    utimesSync(path, time, time);
    this.writtenAt.set(path, time);
  }
}

// A temporary folder that becomes a git repository at its first commit.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

const SETTINGS = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];

export function scratch() {
  const root = mkdtempSync(join(tmpdir(), "runwire-guard-"));
  onTestFinished(() => rmSync(root, { recursive: true }));

  const read = (file: string) => readFileSync(join(root, file), "utf8");
  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  const git = (...args: string[]) => {
    return execFileSync("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: root,
      stdio: "pipe",
      encoding: "utf8",
    });
  };

  return {
    root,
    read,
    write,
    git,
    appendTo: (file: string, line: string) => write(file, `${read(file)}${line}\n`),
    replace(file: string, find: string | RegExp, replacement: string) {
      const edited = read(file).replace(find, replacement);
      if (edited === read(file)) throw new Error(`${file} has no ${find}`);
      write(file, edited);
    },
    commit(firstBranch = "main") {
      git("init", "--quiet", `--initial-branch=${firstBranch}`);
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message=Change");
    },
    /** Makes this empty folder a clone of another. */
    cloneFrom: (other: { root: string }, ...flags: string[]) =>
      git("clone", "--quiet", ...flags, pathToFileURL(other.root).href, "."),
  };
}

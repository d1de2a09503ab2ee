// A git repository to install from.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run } from "./workspace.js";

/** Commits the working tree as it is to a new repository in `folder`, and returns the URL to install. */
export function commitWorkingTree(folder: string): string {
  const files = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files)
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  run("git", ["init"], folder);
  run("git", ["add", "."], folder);
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  run("git", [...settings.flatMap((one) => ["-c", one]), "commit", "--message=Test"], folder);
  return `git+${pathToFileURL(folder)}#${run("git", ["rev-parse", "HEAD"], folder).trim()}`;
}

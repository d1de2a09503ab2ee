// Makes a project of a folder that the user names.
import { realpathSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { withSlashes } from "./buf.js";
import { repositoryOf } from "./git.js";
import { type Project, shellWord } from "./project.js";

export function locate(folder: string, cwd: string): Project {
  const given = resolve(cwd, folder);
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`--proto ${folder}: there is no such folder.`);
  }
  const real = realpathSync(given);
  // GitHub places an annotation by its path from the top of the repository, wherever the command was run.
  const root = realpathSync(repositoryOf(real) ?? cwd);
  return {
    root,
    proto: withSlashes(relative(root, real)) || ".",
    recordWith: `npx runwire-guard --proto ${shellWord(folder)} --write`,
    manual: "the README of @runwire/guard",
  };
}

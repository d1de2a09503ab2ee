// Compiles the code samples of the docs against the built packages.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Block } from "./markdown.js";
import { root, tsc, writeJson } from "./workspace.js";

/** A fresh folder whose modules can import this tool's dependencies, the built packages among them. */
export function scratch(name: string): string {
  const folder = join(root, "tools/release/dist", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function isTypeScript({ language }: Block): boolean {
  return ["ts", "tsx", "typescript"].includes(language);
}

/** A sample may be written for an install from git, where `@runwire/x` is `runwire/x`. */
export function moduleOf({ code }: Block): string {
  return code.replaceAll('"runwire/', '"@runwire/');
}

/** Checks each block as a module of its own, in one run of the compiler. Errors name the page and its line. */
export function compileSamples(blocks: Block[], folder: string): string[] {
  const files = blocks.map((block, index) => {
    const name = `${index}.${block.language === "tsx" ? "tsx" : "ts"}`;
    // The blank lines give the code the line numbers that it has on its page.
    writeFileSync(join(folder, name), "\n".repeat(block.line - 1) + moduleOf(block));
    return name;
  });
  writeJson(join(folder, "tsconfig.json"), {
    compilerOptions: {
      strict: true,
      target: "es2023",
      module: "nodenext",
      moduleDetection: "force",
      verbatimModuleSyntax: true,
      jsx: "react-jsx",
      types: ["node"],
      skipLibCheck: true,
      noEmit: true,
    },
    files,
  });
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
  if (status === 0) return [];
  return `${stdout}${stderr}`
    .trim()
    .split(/\n(?=\S)/)
    .map((error) =>
      error.replace(
        /^(\d+)\.tsx?\((\d+),(\d+)\)/,
        (_, index, line, column) => `${blocks[index]?.page}:${line}:${column}`,
      ),
    );
}

// Compiles the code samples of the docs against the built packages.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Block, blocksOf } from "./markdown.js";
import { root, tsc, writeJson } from "./workspace.js";

/** A fresh folder whose modules can import this tool's dependencies, the built packages among them. */
export function scratch(name: string): string {
  const folder = join(root, "tools/release/dist", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** The blocks of a page that are programs. Those of a generated page are only declarations. */
export function samplesOf(page: string, from = root): Block[] {
  return page.includes("/gen/") ? [] : blocksOf(page, from).filter(isProgram);
}

export function isProgram({ language }: Block): boolean {
  return ["ts", "tsx", "js"].includes(language);
}

/** The name that a block's first line tells the reader to save it under. */
export function fileNameOf({ code }: Block): string | undefined {
  return /^(?:\/\/|<!--) ([\w./-]+\.\w+)(?: -->)?\n/.exec(code)?.[1];
}

/** The packages from the registry that a page tells its reader to install, as it spells them. */
export function installsOf(page: string, from = root): string[] {
  const shell = blocksOf(page, from).filter(({ language }) => language === "sh");
  return shell
    .flatMap(({ code }) => [...code.matchAll(/^npm install ([^#\n]+)/gm)])
    .flatMap(([, words = ""]) => words.trim().split(" "))
    .filter((word) => /^[@a-z]/.test(word));
}

/** What would keep a page's samples from running as pasted, although they compile in the workspace. */
export function missingParts(page: string, from = root): string[] {
  const nameOf = (text: string): string | undefined => /^(@[^/]+\/)?[^/@]+/.exec(text)?.[0];
  const installed = new Set(installsOf(page, from).map(nameOf));
  return samplesOf(page, from).flatMap(({ code, line }) => {
    const imports = [...code.matchAll(/ from "(?!node:|@runwire\/|\.)(.+?)"/g)].map(([, path = ""]) =>
      nameOf(path),
    );
    const problems = imports
      .filter((name) => !installed.has(name))
      .map((name) => `no line of the page installs ${name}`);
    if (/^declare /m.test(code)) problems.push("the sample declares a value that it does not define");
    return problems.map((problem) => `${page}:${line}: ${problem}`);
  });
}

/** Checks each block as a module of its own, in one run of the compiler. Errors name the page and its line. */
export function compileSamples(blocks: Block[], folder: string): string[] {
  const files = blocks.map((block, index) => {
    const name = `${index}.${block.language === "tsx" ? "tsx" : "ts"}`;
    // The blank lines give the code the line numbers that it has on its page.
    writeFileSync(join(folder, name), "\n".repeat(block.line - 1) + block.code);
    // A later sample may import this one.
    const saved = fileNameOf(block);
    if (saved) writeFileSync(join(folder, saved), block.code);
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

// Does in a copy of the repository what each kind of block in docs/protos/proto.md asks a maintainer to do.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Block } from "../markdown.js";
import { run, tsc } from "../workspace.js";
import { adapt, applyParagraph, filesOf, nextVersion, versionOf } from "./example.js";

const PROTO = "proto/ag_ui/events.proto";

export interface Step {
  name: string;
  take(): void;
}

export class Maintainer {
  /** The files that a person would have edited. Whatever else changes, a command wrote. */
  readonly edited: Set<string> = new Set();
  readonly version: string;
  readonly #released: string;
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#released = versionOf(this.#read(PROTO));
    this.version = nextVersion(this.#released);
  }

  stepsOf({ language, code, page, line }: Block): Step[] {
    const text = adapt(code, this.#released);
    switch (language) {
      case "diff":
        return filesOf(text).map(({ file, paragraphs }) => ({
          name: `edit ${file}`,
          take: () => this.#edit(file, paragraphs),
        }));
      case "sh":
        return text.split("\n").map((command) => ({ name: command, take: () => this.#run(command) }));
      default:
        throw new Error(`${page}:${line}: the rehearsal cannot follow a block of ${language}.`);
    }
  }

  #edit(file: string, paragraphs: string[]): void {
    const before = existsSync(join(this.#folder, file)) ? this.#read(file) : "";
    this.#write(
      file,
      paragraphs.reduce(
        (text, paragraph) => applyParagraph(text, paragraph, file.endsWith(".proto")),
        before,
      ),
    );
  }

  #run(command: string): void {
    if (command === "npm run typecheck") this.#acceptDefaults();
    const [program = "", ...args] = command.split(" ");
    run(program, args, this.#folder);
  }

  /** Adds the event to each `satisfies` that the compiler names. Any other error is more work than the page says. */
  #acceptDefaults(): void {
    const { stdout } = spawnSync(process.execPath, [tsc], { cwd: this.#folder, encoding: "utf8" });
    const errors = [...stdout.matchAll(/^(\S+)\((\d+),\d+\): error/gm)];
    assert.ok(errors.length > 0, "The compiler named no stage that must decide about the event.");
    for (const [, file = "", line] of errors) {
      const lines = this.#read(file).split("\n");
      const index = Number(line) - 1;
      assert.match(
        lines[index] ?? "",
        / satisfies .*;$/,
        `${file}:${line} is no stage's default:\n${stdout}`,
      );
      this.#write(file, lines.with(index, `${lines[index]?.slice(0, -1)} | "META";`).join("\n"));
    }
  }

  #read(file: string): string {
    return readFileSync(join(this.#folder, file), "utf8").replaceAll("\r\n", "\n");
  }

  #write(file: string, text: string): void {
    this.edited.add(file);
    writeFileSync(join(this.#folder, file), text);
  }
}

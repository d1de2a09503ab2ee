import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { guard, type Options } from "../src/guard.js";
import { report } from "../src/report.js";

// buf takes most of these tests' time, and the tests of history give it the same few protos again and again.
vi.mock("../src/buf.js", async (original) => {
  const { compile, lint } = await original<typeof import("../src/buf.js")>();
  const oncePerProto = (run) => {
    const answers = new Map();
    return (root: string, ...rest) => {
      const folder = join(root, "proto/ag_ui");
      const key = readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), "utf8"))
        .join();
      if (!answers.has(key)) answers.set(key, run(root, ...rest));
      return answers.get(key);
    };
  };
  return { compile: oncePerProto(compile), lint: oncePerProto(lint) };
});

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const LEDGER = "proto/ledger.txt";
export const EVENTS = "proto/ag_ui/events.proto";

/** A copy of the real proto and ledger, outside git until `commit` is called. */
export function copy() {
  const root = mkdtempSync(join(tmpdir(), "runwire-guard-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of ["proto", "buf.yaml"])
    cpSync(join(repository, path), join(root, path), { recursive: true });

  const read = (file: string) => readFileSync(join(root, file), "utf8");
  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  const git = (...args: string[]) => {
    const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: root,
      stdio: "pipe",
    });
  };

  /** The file and text of a top-level message or enum, without its closing brace. */
  function block(type: string) {
    for (const name of readdirSync(join(root, "proto/ag_ui"))) {
      const file = `proto/ag_ui/${name}`;
      const text = new RegExp(`^(?:message|enum) ${type} \\{.*?\\n(?=\\})`, "ms").exec(read(file))?.[0];
      if (text) return { file, text };
    }
    throw new Error(`The proto has no ${type}`);
  }

  function edit(type: string, find: string | RegExp, replacement: string) {
    const { file, text } = block(type);
    const edited = text.replace(find, replacement);
    if (edited === text) throw new Error(`${type} has no ${find}`);
    write(file, read(file).replace(text, edited));
  }

  /** The next free number, so that these tests outlive appends to the real proto. */
  const next = (type: string) =>
    Math.max(...[...block(type).text.matchAll(/\w = (\d+)/g)].map(([, number]) => Number(number))) + 1;
  const append = (type: string, line: string) => edit(type, /$/, `  ${line}\n`);
  const appendTo = (file: string, line: string) => write(file, `${read(file)}${line}\n`);

  const event = {
    value: (declaration = `TEST_PING = ${next("EventType")};`) => append("EventType", declaration),
    message: (fields = "BaseEvent base_event = 1; string nonce = 2;") =>
      appendTo(EVENTS, `message TestPingEvent { ${fields} }`),
    arm: (type = "TestPingEvent") =>
      edit("Event", / {2}\}\n$/, `    ${type} test_ping = ${next("Event")};\n  }\n`),
  };

  return {
    root,
    read,
    write,
    git,
    edit,
    next,
    append,
    appendTo,
    event,
    field: (type: string, declaration: string, options = "") =>
      append(type, `${declaration} = ${next(type)}${options && ` [${options}]`};`),
    addEvent() {
      event.value();
      event.message();
      event.arm();
    },
    changeset: (bump: string, name = bump) =>
      write(`.changeset/${name}.md`, `---\n"@runwire/protocol": ${bump}\n---\n\nA change.\n`),
    commit() {
      git("init", "--quiet", "--initial-branch=main");
      git("add", "--all");
      git("commit", "--quiet", "--allow-empty", "--message=Change");
    },
    check(options: Options = {}) {
      const verdict = guard(root, options);
      const problems = verdict.findings.map(({ problem }) => problem);
      return { ...verdict, problems, output: report(verdict, options.ci ?? false) };
    },
  };
}

export type Copy = ReturnType<typeof copy>;

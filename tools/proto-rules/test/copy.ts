import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { guard, type Options, report } from "@runwire/guard/internal";
import { serverShims, shims } from "@runwire/shims";
import { vi } from "vitest";
import { scratch } from "../../../packages/guard/test/scratch.js";
import { runwireProject } from "../src/project.js";

// buf takes most of these tests' time, and the tests of history give it the same few protos again and again.
vi.mock("../../../packages/guard/src/buf.js", async (original) => {
  const buf = await original<any>();
  const oncePerProto = (run) => {
    const answers = new Map();
    return (project, ...rest) => {
      const folder = join(project.root, "proto/ag_ui");
      const key = readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), "utf8"))
        .join();
      if (!answers.has(key)) answers.set(key, run(project, ...rest));
      return answers.get(key);
    };
  };
  return { ...buf, compile: oncePerProto(buf.compile), lint: oncePerProto(buf.lint) };
});

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const LEDGER = "proto/ledger.txt";
export const EVENTS = "proto/ag_ui/events.proto";

/** The released version, and the one after it. */
export const [, VERSION = ""] = /\(protocol_version\) = "(.*)"/.exec(
  readFileSync(join(repository, EVENTS), "utf8"),
)!;
export const NEXT_VERSION = VERSION.replace(/\d+$/, (minor) => `${Number(minor) + 1}`);

/** A copy of the real proto and ledger, outside git until `commit` is called. */
export function copy() {
  const folder = scratch();
  const { root, read, write, appendTo } = folder;
  for (const path of ["proto", "buf.yaml"])
    cpSync(join(repository, path), join(root, path), { recursive: true });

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

  const event = {
    value: (declaration = `TEST_PING = ${next("EventType")};`) => append("EventType", declaration),
    message: (fields = "BaseEvent base_event = 1; string nonce = 2;") =>
      appendTo(EVENTS, `message TestPingEvent { ${fields} }`),
    arm: (type = "TestPingEvent") =>
      edit("Event", / {2}\}\n$/, `    ${type} test_ping = ${next("Event")};\n  }\n`),
  };

  return {
    ...folder,
    rows: [...shims, ...serverShims] as any,
    edit,
    next,
    append,
    event,
    field: (type: string, declaration: string, options = "") =>
      append(type, `${declaration} = ${next(type)}${options && ` [${options}]`};`),
    raiseVersion: () => folder.replace(EVENTS, `version) = "${VERSION}"`, `version) = "${NEXT_VERSION}"`),
    addEvent() {
      event.value();
      event.message();
      event.arm();
    },
    changeset: (bump: string, name = bump) =>
      write(`.changeset/${name}.md`, `---\n"@runwire/protocol": ${bump}\n---\n\nA change.\n`),
    check(options: Options = {}) {
      const project = runwireProject(root, this.rows, options);
      const verdict = guard(project, options);
      const problems = verdict.findings.map(({ problem }) => problem);
      return { ...verdict, problems, output: report(verdict, project, options.ci ?? false) };
    },
  };
}

export type Copy = ReturnType<typeof copy>;

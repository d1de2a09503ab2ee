#!/usr/bin/env node
// The `runwire-guard` command.
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { isCi, judge, runCommand } from "./command.js";
import { locate } from "./locate.js";

const HELP = `Usage: runwire-guard [init] --proto DIR [--against REF] [--write] [--locked]
                     [--unstable PACKAGE]... [--stable PACKAGE]...

Checks that the .proto files under DIR have only been appended to, by the record in DIR/ledger.txt.

  init                start the ledger. Where there is one already, this is --write
  --proto DIR         the folder that imports start from
  --against REF       take the ledger of this commit as released, instead of the main branch's
  --write             record what was appended, unless there are findings
  --locked            fail if something appended is not recorded yet
  --unstable PACKAGE  record that a package, with those below it, is left out. Implies --write
  --stable PACKAGE    guard it from now on. Implies --write

Exit codes: 0 holds, 1 findings, 2 could not run.`;

await runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      proto: { type: "string" },
      against: { type: "string" },
      write: { type: "boolean" },
      locked: { type: "boolean" },
      unstable: { type: "string", multiple: true },
      stable: { type: "string", multiple: true },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean" },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(createRequire(import.meta.url)("../package.json").version);

  const init = positionals[0] === "init";
  const stray = positionals[init ? 1 : 0];
  if (stray !== undefined) throw new Error(`Unknown argument ${JSON.stringify(stray)}. See --help.`);
  if (!values.proto) throw new Error("Name the folder of the .proto files: --proto DIR. See --help.");
  const { against, locked, unstable, stable } = values;
  const write = values.write || init || unstable !== undefined || stable !== undefined;
  judge(locate(values.proto, process.cwd()), { against, locked, init, write, unstable, stable, ci: isCi() });
});

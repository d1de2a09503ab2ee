// The first half of `npm run guard`, and with `--write` the first step of `npm run generate`.
import { parseArgs } from "node:util";
import { isCi, judge, runCommand } from "@runwire/guard/internal";
import { runwireProject } from "./project.js";
import type { Row } from "./shims.js";

const HELP = `Usage: npm run guard -- [--against REF]

Checks that the proto and the shim table have only been appended to, and that the ledger records them.
What is released is what main's ledgers have had, or else what the ledger of REF has.

Exit codes: 0 holds, 1 findings, 2 could not run.`;

async function loadRows(isWriting: boolean): Promise<readonly Row[] | undefined> {
  try {
    const { shims, serverShims } = await import("@runwire/shims");
    return [...shims, ...serverShims];
  } catch (error) {
    if (!isWriting) throw new Error(`The shim table does not load: ${(error as Error).message}`);
    // The table imports generated code, and generating must work while that code is missing or stale.
    console.log(
      "The shim table does not load yet, so its rows stay as recorded. Generate again once it does.",
    );
    return undefined;
  }
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: { against: { type: "string" }, write: { type: "boolean" }, help: { type: "boolean" } },
  });
  if (values.help) return console.log(HELP);
  const options = { ...values, locked: true, ci: isCi() };
  judge(runwireProject(process.cwd(), await loadRows(values.write ?? false), options), options);
});

import { parseArgs } from "node:util";
import { guard } from "./guard.js";
import { printable, report } from "./report.js";

const HELP = `Usage: npm run guard -- [--against REF]

Checks that the proto has only been appended to since REF. By default REF is the merge base with main.
On main it is HEAD while proto/ has uncommitted edits, and HEAD^ when it has none.

Exit codes: 0 holds, 1 findings, 2 could not run.`;

try {
  const { values } = parseArgs({
    options: { against: { type: "string" }, write: { type: "boolean" }, help: { type: "boolean" } },
  });
  if (values.help) {
    console.log(HELP);
  } else {
    const { CI = "", GITHUB_ACTIONS } = process.env;
    const ci = GITHUB_ACTIONS === "true" || !["", "0", "false"].includes(CI.toLowerCase());
    const verdict = guard(process.cwd(), { ...values, ci });
    console.log(report(verdict, ci));
    process.exitCode = verdict.findings.length > 0 ? 1 : 0;
  }
} catch (error) {
  console.error(`guard: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 2;
}

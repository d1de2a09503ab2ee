import type { Finding } from "./finding.js";
import type { Verdict } from "./guard.js";
import { LEDGER } from "./ledger.js";

/** Keeps text from the proto or the ledger from moving the cursor or starting a line of its own. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
}

/** A GitHub workflow command, which puts the message on the line in a pull request. */
function annotation(level: string, { file, line }: Finding, message: string): string {
  const path = file.replace(/[%:,]/g, encodeURIComponent);
  return `::${level} file=${path},line=${line},title=Append-only guard::${message.replaceAll("%", "%25")}`;
}

export function report({ base, findings, waived, appended, isCurrent }: Verdict, annotate: boolean): string {
  const lines: string[] = [];
  for (const finding of waived) {
    const message = `WAIVED BREAK: ${finding.problem} Reason: ${finding.reason}`;
    lines.push(`${finding.file}:${finding.line}: ${message}`);
    if (annotate) lines.push(annotation("warning", finding, message));
    lines.push("");
  }
  for (const finding of findings) {
    const { file, line, problem, instead, waiveAs } = finding;
    lines.push(`${file}:${line}: ${problem}`, `  ${instead}`);
    if (waiveAs) lines.push(`  To break it on purpose, append to ${LEDGER}: waive ${waiveAs} REASON`);
    if (annotate) lines.push(annotation("error", finding, `${problem} ${instead}`));
    lines.push("");
  }

  if (findings.length === 0 && appended.length > 0)
    lines.push("Appended:", ...appended.map((line) => `  + ${line}`));
  if (findings.length === 0 && !isCurrent)
    lines.push("The ledger is behind the proto: run `npm run generate`.");
  lines.push(
    typeof base === "string"
      ? `History was not checked: ${base}. The proto was held to ${LEDGER} alone.`
      : `Compared with ${base.label} (${base.commit.slice(0, 7)}).`,
  );
  if (typeof base === "string" && findings.some(({ waiveAs }) => waiveAs))
    lines.push(
      "Without history no line is a draft. To mend one that you have just generated, delete it first.",
    );

  const count = (items: unknown[], noun: string): string =>
    `${items.length} ${noun}${items.length === 1 ? "" : "s"}`;
  if (findings.length > 0)
    lines.push(`The guard fails with ${count(findings, "finding")}. See docs/proto.md.`);
  else if (waived.length > 0) lines.push(`The proto has ${count(waived, "waived break")}.`);
  else lines.push(appended.length > 0 ? "The proto has only been appended to." : "The proto is as released.");
  return lines.map(printable).join("\n");
}

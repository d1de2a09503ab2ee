// Words a verdict for a terminal, and for GitHub.
import type { Finding } from "./finding.js";
import type { Verdict } from "./guard.js";
import { ledgerOf, type Project } from "./project.js";

/** Keeps text from the proto or the ledger from moving the cursor or starting a line of its own. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ");
}

/** A GitHub workflow command, which puts the message on the line in a pull request. */
function annotation(level: string, { file, line }: Finding, message: string): string {
  const path = file.replace(/[%:,]/g, encodeURIComponent);
  return `::${level} file=${path},line=${line},title=Append-only guard::${message.replaceAll("%", "%25")}`;
}

function count(items: unknown[], noun: string): string {
  return `${items.length} ${noun}${items.length === 1 ? "" : "s"}`;
}

function historyLines({ history: { base, gap }, findings }: Verdict, ledger: string): string[] {
  if (base) {
    const merge = base.sides.length > 0 ? ", and with the other side of a merge" : "";
    const compared = `Compared with ${base.label} (${base.commit.slice(0, 7)})${merge}.`;
    return gap ? [compared, `History was not checked further back: ${gap}.`] : [compared];
  }
  const lines = [`History was not checked: ${gap}. The proto was held to ${ledger} alone.`];
  if (findings.some(({ waiveAs }) => waiveAs)) {
    lines.push(
      "Without history no line is a draft. To mend one that you have just generated, delete it first.",
    );
  }
  return lines;
}

function conclusion({ findings, waived, appended }: Verdict, { manual }: Project): string {
  if (findings.length > 0) return `The guard fails with ${count(findings, "finding")}. See ${manual}.`;
  if (waived.length > 0) return `The proto has ${count(waived, "waived break")}.`;
  return appended.length > 0 ? "The proto has only been appended to." : "The proto is as released.";
}

export function report(verdict: Verdict, project: Project, annotate: boolean): string {
  const { findings, waived, appended, ledgerState } = verdict;
  const ledger = ledgerOf(project);
  if (ledgerState === "started")
    return printable(`Wrote ${ledger}, with ${count(appended, "line")}. Commit it.`);

  const lines: string[] = [];
  for (const finding of waived) {
    const message = `WAIVED BREAK: ${finding.problem} Reason: ${finding.waiver.reason}`;
    lines.push(`${finding.file}:${finding.line}: ${message}`);
    if (annotate) lines.push(annotation("warning", finding, message));
    lines.push("");
  }
  for (const finding of findings) {
    const { file, line, problem, instead, waiveAs } = finding;
    lines.push(`${file}:${line}: ${problem}`, `  ${instead}`);
    if (waiveAs) lines.push(`  To break it on purpose, append to ${ledger}: waive ${waiveAs} REASON`);
    if (annotate) lines.push(annotation("error", finding, `${problem} ${instead}`));
    lines.push("");
  }
  if (findings.length === 0) {
    if (appended.length > 0) lines.push("Appended:", ...appended.map((line) => `  + ${line}`));
    if (verdict.withdrawn.length > 0)
      lines.push("Given up in a merge:", ...verdict.withdrawn.map((line) => `  ${line}`));
    lines.push(...verdict.advice);
    if (ledgerState === "written") lines.push(`Wrote ${ledger}.`);
    if (ledgerState === "behind") {
      lines.push(
        `The ledger is behind the proto, and guards only what it has: run \`${project.recordWith}\`.`,
      );
    }
  }
  lines.push(...historyLines(verdict, ledger), conclusion(verdict, project));
  return lines.map(printable).join("\n");
}

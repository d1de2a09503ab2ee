import { quote } from "@runwire/core";
import type { Diagnostic } from "./agent.js";

export type Diagnose = (diagnostic: Diagnostic) => void;

/** Where one request's diagnostics go. Without `onDiagnostic`, the first warning of each code is printed. */
export function createDiagnose<Source>(
  request: Source,
  { threadId, runId }: Pick<Diagnostic, "threadId" | "runId">,
  onDiagnostic: ((diagnostic: Diagnostic, request: Source) => unknown) | undefined,
): Diagnose {
  const printed = new Set<string>();

  async function tell(diagnostic: Diagnostic): Promise<void> {
    if (onDiagnostic) {
      await onDiagnostic({ ...diagnostic, threadId, runId }, request);
      return;
    }
    const { level, code, message, cause } = diagnostic;
    if (level !== "warning" || printed.has(code)) return;
    printed.add(code);
    // The message can quote a client, and JSON's quoting leaves DEL and the C1 controls as they are.
    const line = `${message} (thread ${quote(threadId)}, run ${quote(runId)})`.replace(
      /\p{Cc}/gu,
      encodeURIComponent,
    );
    console.warn("runwire: %s: %s", code, line, ...(cause === undefined ? [] : [cause]));
  }

  // A logger that throws or rejects must not end a run, or the process.
  return (diagnostic) =>
    void tell(diagnostic).catch((error) => console.warn("runwire: onDiagnostic threw.", error));
}

import type { Diagnostic } from "./agent.js";

/** Where one request's diagnostics go. Without `onDiagnostic`, the first warning of each code is printed. */
export function createDiagnose(
  request: Request,
  onDiagnostic: ((diagnostic: Diagnostic, request: Request) => unknown) | undefined,
): (diagnostic: Diagnostic) => void {
  const printed = new Set<string>();

  async function tell(diagnostic: Diagnostic): Promise<void> {
    if (onDiagnostic) return void (await onDiagnostic(diagnostic, request));
    const { level, code, message, cause } = diagnostic;
    if (level !== "warning" || printed.has(code)) return;
    printed.add(code);
    // The message can quote a client, and JSON's quoting leaves DEL and the C1 controls as they are.
    const line = message.replace(/\p{Cc}/gu, encodeURIComponent);
    console.warn("runwire: %s: %s", code, line, ...(cause === undefined ? [] : [cause]));
  }

  // A logger that throws or rejects must not end a run, or the process.
  return (diagnostic) =>
    void tell(diagnostic).catch((error) => console.warn("runwire: onDiagnostic threw.", error));
}

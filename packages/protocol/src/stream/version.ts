import { PROTOCOL_VERSION } from "./constants.js";
import { quote, type Report } from "./problem.js";

/** Warns about a declared version that is newer than ours or unreadable. Neither stops a run (VER-2). */
export function checkVersion(declared: string | undefined, report: Report): void {
  if (declared === undefined) return;
  const parts = /^(\d+)\.(\d+)$/.exec(declared);
  const subject = `protocolVersion ${quote(declared)} is`;
  if (!parts) {
    report.warning(
      "unreadable-version",
      "VER-3",
      `${subject} unreadable. Send MAJOR.MINOR.`,
      "/protocolVersion",
    );
  } else if ((Number(parts[1]) - 1 || Number(parts[2])) > 0) {
    const message = `${subject} newer than ${PROTOCOL_VERSION}. Upgrade the reader.`;
    report.warning("newer-version", "VER-3", message, "/protocolVersion");
  }
}

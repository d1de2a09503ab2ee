// Orders versions, and judges the one that a peer declares.
import { PROTOCOL_VERSION } from "@runwire/protocol/internal";
import { quote, type Report } from "./problem.js";

/**
 * Negative if `a` is older than `b`, positive if it is newer, and otherwise zero. Both are numbers joined by
 * dots. Each is compared as a number, so 1.10 is newer than 1.9 (VER-2), and a missing one is zero.
 */
export function compareVersions(a: string, b: string): number {
  const left = a.split(".");
  const right = b.split(".");
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const difference = Number(left[index] ?? 0) - Number(right[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Warns about a declared version that is newer than ours or unreadable. Neither stops a run (VER-2). */
export function checkVersion(declared: string | undefined, report: Report): void {
  if (declared === undefined) return;
  const subject = `protocolVersion ${quote(declared)} is`;
  if (!/^\d+\.\d+$/.test(declared)) {
    report.warning(
      "unreadable-version",
      "VER-3",
      `${subject} unreadable. Send MAJOR.MINOR.`,
      "/protocolVersion",
    );
  } else if (compareVersions(declared, PROTOCOL_VERSION) > 0) {
    const message = `${subject} newer than ${PROTOCOL_VERSION}. Upgrade the reader.`;
    report.warning("newer-version", "VER-3", message, "/protocolVersion");
  }
}

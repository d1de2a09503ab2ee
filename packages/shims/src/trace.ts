import type { Report } from "@runwire/protocol/stream";

/** A lossy translation says what was lost and what to upgrade (VER-9). */
export function lose(report: Report, what: string, gate: string, path?: string): undefined {
  report.warning(
    "era-loss",
    "VER-9",
    `Dropped ${what}. Upgrade the agent past ${gate} and raise peerVersion.`,
    path,
  );
}

/** A lossless translation leaves a trace too. */
export function note(report: Report, path: string): undefined {
  report.notice("era-translated", "VER-7", `Translated ${path} for peerVersion.`, path);
}

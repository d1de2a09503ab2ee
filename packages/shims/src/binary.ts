// The retired `binary` content part, which the boundary upgrades in both directions.

import { isObject, type Report } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import { edit } from "./edit.js";

/** A part that nothing has validated yet. */
interface LoosePart {
  type?: unknown;
  source?: { type?: unknown; value?: unknown; mimeType?: unknown };
  metadata?: { filename?: unknown };
}

/** The part type that a MIME type stands for. */
export function mediaType(mimeType: string): string {
  return /^(image|audio|video)\//.exec(mimeType)?.[1] ?? "document";
}

function isBinary(part: unknown): part is Record<string, unknown> {
  return isObject(part) && part.type === "binary";
}

/** Equal for two parts that hold the same media under the same file name. */
function identity(part: LoosePart | undefined, filename?: unknown): string {
  const source = part?.source;
  const fields = [part?.type, source?.type, source?.value, source?.mimeType, filename];
  // Only strings count, because the other fields are unvalidated and could be of any size or depth.
  return JSON.stringify(fields.map((field) => typeof field === "string" && field));
}

/**
 * Replaces the retired `binary` parts of the messages at `pattern` with typed media parts (VER-12).
 * Each message that changed is reported once: as a warning on the way in, as a notice on the way out.
 */
export function upgradeParts<T>(root: T, pattern: string, report: Report, outbound?: boolean): T {
  return edit(root, `${pattern}/*/content`, (content: unknown, path) => {
    if (!Array.isArray(content) || !content.some(isBinary)) return content;

    // Producers that serve two eras send the same media in both forms.
    const held = new Set(
      content.flatMap((part?: LoosePart) => [identity(part), identity(part, part?.metadata?.filename)]),
    );
    const upgraded = edit(content, "/*", (part: unknown, index) => {
      if (!isBinary(part)) return part;
      const { mimeType, data, url, filename } = part;
      const value = data || url;
      if (typeof mimeType !== "string" || typeof value !== "string" || !value) {
        // It stays as it is, for enforcement to strip.
        report.warning(
          "retired-part",
          "VER-12",
          "A binary part needs mimeType, and data or url.",
          path + index,
        );
        return part;
      }
      const modern: LoosePart = {
        type: mediaType(mimeType),
        source: { type: data ? "data" : "url", value, mimeType },
      };
      if (filename) modern.metadata = { filename };
      // Undefined removes the part, whose media the message has already.
      return held.has(identity(modern, modern.metadata?.filename)) ? undefined : modern;
    });

    if (upgraded !== content) {
      const message = "The binary part is retired. Send a media part instead.";
      if (outbound) report.notice("part-upgraded", "VER-12", message, path);
      else report.warning("retired-part", "VER-12", message, path);
    }
    return upgraded;
  });
}

/** The outbound half of the boundary, for every peer. Returns `input` itself if nothing changes. */
export function upgradeInput(input: RunAgentInput, report: Report): RunAgentInput {
  return upgradeParts(input, "/messages", report, true);
}

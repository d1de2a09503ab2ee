import type { ContentPart, Message, RunAgentInput } from "@runwire/protocol";
import { isObject, quote, type Report } from "@runwire/protocol/stream";
import { mediaType } from "./binary.js";
import { edit } from "./edit.js";
import { lose, note } from "./trace.js";

// Enforcement has passed the input before these run, so they trust its types, with one exception:
// below the 0.0.45 gate, media has become `binary` parts.
type Part = ContentPart | { type: "binary"; mimeType: string };

type Translate = (input: RunAgentInput, report: Report) => RunAgentInput;

const MESSAGES = "/messages/*";
const PARTS = "/messages/*/content/*";

/** Removes the optional field at `pattern`. */
export function omit(pattern: string): Translate {
  return (input, report) => edit(input, pattern, (_, path) => note(report, path));
}

/** The kind of part that the application sent, as far as a `binary` part still tells it. */
function describe(part: Part): string {
  if (part.type !== "binary") return part.type;
  return part.mimeType ? mediaType(part.mimeType) : "media";
}

/** Joins a message's text parts with no separator, and no placeholder for the others (TOOL-7). */
function flatten(message: Message, path: string, gate: string, report: Report): unknown {
  return edit(message, "/content", (parts: string | Part[]) => {
    if (!Array.isArray(parts)) return parts;
    const lost = new Set(parts.filter((part) => part.type !== "text").map(describe));
    const what = [...lost, "structure"].join(", ");
    lose(report, `the ${what} of message ${quote(message.id)}`, gate, `${path}/content`);
    return parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  });
}

export const flattenToolResults: Translate = (input, report) =>
  edit(input, MESSAGES, (message: Message, path) =>
    message.role === "tool" ? flatten(message, path, "0.0.57", report) : message,
  );

export const dropFileSources: Translate = (input, report) =>
  edit(input, PARTS, (part: ContentPart, path) =>
    part.type !== "text" && part.source.type === "file"
      ? lose(report, `the ${part.type} part with a file source`, "0.0.57", path)
      : part,
  );

export const mediaToBinary: Translate = (input, report) =>
  edit(input, PARTS, (part: ContentPart, path) => {
    if (part.type === "text") return part;
    const { type, value, mimeType = "" } = part.source;
    // These peers refuse the whole request for a binary part with nothing in it.
    if (!value) return lose(report, `the empty ${part.type} part`, "0.0.45", path);

    const { metadata } = part;
    const filename =
      isObject(metadata) && typeof metadata.filename === "string" ? metadata.filename : undefined;
    const lost = [
      // A binary part's `id` names an uploaded file, so the part's own id cannot go there.
      part.id !== undefined && "id",
      metadata !== undefined &&
        (filename === undefined || Object.keys(metadata as object).length > 1) &&
        "metadata",
      // Only the MIME type tells its kind, and a downgrade invents none (VER-8).
      mediaType(mimeType) !== part.type && "type",
    ].filter(Boolean);
    if (lost.length > 0) lose(report, `the ${part.type} part's ${lost.join(", ")}`, "0.0.45", path);
    else note(report, path);
    return { type: "binary", mimeType, [type]: value, ...(filename !== undefined && { filename }) };
  });

export const dropReasoning: Translate = (input, report) =>
  edit(input, MESSAGES, (message: Message, path) =>
    message.role === "reasoning"
      ? lose(report, `reasoning message ${quote(message.id)}`, "0.0.39", path)
      : message,
  );

export const flattenContent: Translate = (input, report) =>
  edit(input, MESSAGES, (message: Message, path) => {
    if (message.content !== undefined) return flatten(message, path, "0.0.39", report);
    note(report, `${path}/content`);
    return { ...message, content: "" };
  });

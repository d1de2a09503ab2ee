// Translations of a list of messages for an older peer: those of a request, a snapshot or an echoed input.

import { isObject, quote } from "@runwire/core";
import type { ContentPart, Message } from "@runwire/protocol";
import { mediaType } from "./binary.js";
import { edit } from "./edit.js";
import type { Trace } from "./trace.js";

// Enforcement has passed the messages before these run, so they trust their types, with one exception:
// an earlier row may have turned media into `binary` parts.
type Part = ContentPart | { type: "binary"; mimeType: string };

/** `at` is where `root` holds its messages, if not at `/messages`. */
export type Translate = <T>(root: T, trace: Trace, at?: string) => T;

/** Makes a translation of every message out of a change to one. */
function eachMessage(change: (message: Message, path: string, trace: Trace) => unknown): Translate {
  return (root, trace, at = "/messages") =>
    edit(root, `${at}/*`, (message: Message, path) => change(message, path, trace));
}

function eachPart(change: (part: ContentPart, path: string, trace: Trace) => unknown): Translate {
  return eachMessage((message, base, trace) =>
    edit(message, "/content/*", (part: ContentPart, path) => change(part, base + path, trace)),
  );
}

/** Removes the optional field at `pattern`. */
export function omit(pattern: string): Translate {
  return (root, trace) => edit(root, pattern, (_, path) => trace.note(path));
}

/** The kind of part that the application sent, as far as a `binary` part still tells it. */
function describe(part: Part): string {
  if (part.type !== "binary") return part.type;
  return part.mimeType ? mediaType(part.mimeType) : "media";
}

/** Joins the text parts of `holder.content` with no separator, and no placeholder for the others (TOOL-7). */
export function flatten<T>(holder: T, messageId: string, path: string, trace: Trace): T {
  return edit(holder, "/content", (parts: string | Part[]) => {
    if (!Array.isArray(parts)) return parts;
    const lost = new Set(parts.filter((part) => part.type !== "text").map(describe));
    const what = [...lost, "structure"].join(", ");
    trace.lose(`the ${what} of message ${quote(messageId)}`, `${path}/content`);
    return parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  });
}

export const flattenToolResults: Translate = eachMessage((message, path, trace) =>
  message.role === "tool" ? flatten(message, message.id, path, trace) : message,
);

export const dropFileSources: Translate = eachPart((part, path, trace) =>
  "source" in part && part.source.type === "file"
    ? trace.lose(`the ${part.type} part with a file source`, path)
    : part,
);

/** Turns each media part into the retired `binary` part, and warns of what that cannot hold. */
export const mediaToBinary: Translate = eachPart((part, path, trace) => {
  if (!("source" in part)) return part;
  const { type, value, mimeType = "" } = part.source;
  // These peers refuse the whole request for a binary part with nothing in it.
  if (!value) return trace.lose(`the empty ${part.type} part`, path);

  const { metadata } = part;
  const filename =
    isObject(metadata) && typeof metadata.filename === "string" ? metadata.filename : undefined;
  const isOnlyFilename = filename !== undefined && Object.keys(metadata as object).length === 1;
  const lost: string[] = [];
  // A binary part's `id` names an uploaded file, so the part's own id cannot go there.
  if (part.id !== undefined) lost.push("id");
  if (metadata !== undefined && !isOnlyFilename) lost.push("metadata");
  // Only the MIME type tells its kind, and a downgrade invents none (VER-8).
  if (mediaType(mimeType) !== part.type) lost.push("type");

  if (lost.length > 0) trace.lose(`the ${part.type} part's ${lost.join(", ")}`, path);
  else trace.note(path);
  // The type of the source, `data` or `url`, is the name of the field in a binary part.
  return { type: "binary", mimeType, [type]: value, ...(filename !== undefined && { filename }) };
});

export function dropRole(role: Message["role"]): Translate {
  return eachMessage((message, path, trace) =>
    message.role === role ? trace.lose(`${role} message ${quote(message.id)}`, path) : message,
  );
}

/** For peers that want every message to have content, and that content to be a string. */
export const flattenContent: Translate = eachMessage((message, path, trace) => {
  if (message.content !== undefined) return flatten(message, message.id, path, trace);
  trace.note(`${path}/content`);
  return { ...message, content: "" };
});

// The content of user messages and tool results, as the SDK takes it.
import type { ContentPart, ToolMessage } from "@runwire/protocol";
import type { FilePart, TextPart, ToolResultPart, UserContent } from "ai";
import type { Drop } from "../diagnose.js";

type Output = ToolResultPart["output"];
type OutputPart = Extract<Output, { type: "content" }>["value"][number];
type Part = TextPart | (FilePart & { data: string | URL });

export function toUserContent(content: string | ContentPart[], drop: Drop): UserContent {
  return typeof content === "string" ? content : toParts(content, drop);
}

export function toOutput({ content, error }: Pick<ToolMessage, "content" | "error">, drop: Drop): Output {
  if (error !== undefined) {
    const saysMore = typeof content === "string" && content !== "" && content !== error;
    return { type: "error-text", value: saysMore ? `${error}\n${content}` : error };
  }
  if (typeof content === "string") return { type: "text", value: content };
  const parts = toParts(content, drop);
  // A result with no usable part is still a result (TOOL-7).
  if (parts.length === 0) return { type: "text", value: "" };
  return { type: "content", value: parts.map(toOutputPart) };
}

/** A part that cannot be used is skipped, because it would fail every later run of the thread too (IN-7). */
function toParts(parts: readonly ContentPart[], drop: Drop): Part[] {
  return parts.flatMap((part): Part[] => {
    if (part.type === "text") return part.text === "" ? [] : [{ type: "text", text: part.text }];
    const { source } = part;
    // The SDK detects the exact type of an image, and of nothing else.
    const mediaType = source.mimeType ?? (part.type === "image" ? "image/*" : undefined);
    if (source.type === "file") {
      drop("an attachment that is a provider's file handle");
    } else if (!mediaType) {
      drop("an attachment with no mimeType");
    } else if (source.type === "url") {
      const isUsable = /^(https?|data):/i.test(source.value) && URL.canParse(source.value);
      if (isUsable) return [{ type: "file", data: new URL(source.value), mediaType }];
      drop("an attachment whose URL is not http, https or data");
    } else {
      // The SDK would download any string that reads as a URL.
      if (!/[^\w\s+/=-]/.test(source.value)) return [{ type: "file", data: source.value, mediaType }];
      drop("an attachment whose data is not base64");
    }
    return [];
  });
}

function toOutputPart(part: Part): OutputPart {
  if (part.type === "text") return part;
  const { data, mediaType } = part;
  const kind = mediaType.startsWith("image/") ? "image" : "file";
  if (data instanceof URL) return { type: `${kind}-url`, url: data.href };
  return { type: `${kind}-data`, data, mediaType };
}

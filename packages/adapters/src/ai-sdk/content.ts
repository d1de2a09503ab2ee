// The content of user messages and tool results, as the SDK takes it.

import { isObject, parseJson } from "@runwire/core";
import type { ContentPart, UserMessage } from "@runwire/protocol";
import type { FilePart, JSONValue, TextPart, UserContent } from "ai";
import type { Attachments } from "./attachments.js";
import type { Result } from "./history.js";
import { isBase64 } from "./memo.js";
import { type Output, toFilePart, urlOf } from "./output.js";

type Part = TextPart | (FilePart & { data: string | URL });
type MediaPart = Exclude<ContentPart, { type: "text" }>;

export function toUserContent({ id, content }: UserMessage, attachments: Attachments): UserContent {
  return typeof content === "string" ? content : toParts(id, content, attachments);
}

export function toOutput({ id, content, error, note }: Result, attachments: Attachments): Output {
  const noted = note?.output;
  if (typeof noted === "object") return withoutBadFiles(id, noted, attachments);
  if (error !== undefined) {
    const saysMore = typeof content === "string" && content !== "" && content !== error;
    return { type: "error-text", value: saysMore ? `${error}\n${content}` : error };
  }
  if (typeof content === "string") {
    const value = noted === "json" ? (parseJson(content) as JSONValue | undefined) : undefined;
    return value === undefined ? { type: "text", value: content } : { type: "json", value };
  }
  const parts = toParts(id, content, attachments);
  // A result with no part is still a result (TOOL-7).
  if (parts.length === 0) return { type: "text", value: "" };
  return {
    type: "content",
    value: parts.map((part) => (part.type === "text" ? part : toFilePart(part.data, part.mediaType))),
  };
}

/** A server tool's `toModelOutput` can give files too. */
function withoutBadFiles(messageId: string, output: Output, attachments: Attachments): Output {
  if (output.type !== "content") return output;
  const value = output.value.map((part, index) => {
    if (part.type === "text") return part;
    const url = urlOf(part);
    const mediaType = "mediaType" in part ? part.mediaType : undefined;
    return attachments.withhold({ messageId, index, url, mediaType }) ?? part;
  });
  return { ...output, value };
}

function toParts(messageId: string, parts: readonly ContentPart[], attachments: Attachments): Part[] {
  return parts.flatMap((part, index): Part | [] => {
    if (part.type === "text") return part.text === "" ? [] : { type: "text", text: part.text };
    const { source, metadata } = part;
    const filename =
      isObject(metadata) && typeof metadata.filename === "string" ? metadata.filename : undefined;
    const url = source.type === "url" && URL.canParse(source.value) ? new URL(source.value) : undefined;
    const mediaType = mediaTypeOf(part, url);
    const attachment = { messageId, index, filename, mediaType, url: url?.href };
    const file = { type: "file", data: url ?? source.value, mediaType, filename } as const;
    return attachments.withhold(attachment, faultOf(part, url, mediaType)) ?? file;
  });
}

/** Empty if it is unknown. The SDK detects the exact type of an image, and of nothing else. */
function mediaTypeOf({ type, source }: MediaPart, url: URL | undefined): string {
  if (source.mimeType) return source.mimeType;
  if (type === "image") return "image/*";
  if (url?.protocol === "data:") return /^[^;,]*/.exec(url.pathname)?.[0] ?? "";
  return url?.pathname.toLowerCase().endsWith(".pdf") ? "application/pdf" : "";
}

function faultOf({ source }: MediaPart, url: URL | undefined, mediaType: string): string | undefined {
  if (source.type === "file") return "It is a provider's file handle.";
  if (mediaType === "") return "It has no mimeType.";
  if (source.type === "data") return isBase64(source.value) ? undefined : "Its data is not base64.";
  return /^(https?|data):$/.test(url?.protocol ?? "") ? undefined : "Its URL is not http, https or data.";
}

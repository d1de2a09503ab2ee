// A2A's parts and the protocol's content, in both directions.
import { Part } from "@a2a-js/sdk";
import { isObject } from "@runwire/core";
import type { ContentPart, DataSource, UrlSource } from "@runwire/protocol";
import type { Activities } from "../activities.js";
import type { Drop } from "../diagnose.js";

type File = Activities["runwire.file"];

export function textPart(text: string): Part {
  return Part.fromJSON({ text });
}

export function dataPart(data: unknown): Part {
  return Part.fromJSON({ data, mediaType: "application/json" });
}

/** A string is text, and any other value is data. */
export function valuePart(value: unknown): Part {
  return typeof value === "string" ? textPart(value) : dataPart(value);
}

export function filePart({ source, filename }: File): Part {
  const bytes = source.type === "data" ? { raw: source.value } : { url: source.value };
  return Part.fromJSON({ ...bytes, mediaType: source.mimeType, filename });
}

/** The text parts, one to a line. */
export function textOf(parts: readonly Part[] = []): string {
  return parts.flatMap(({ content }) => (content?.$case === "text" ? content.value : [])).join("\n");
}

/** Undefined if the part is no file. */
export function fileOf({ content, mediaType, filename }: Part): File | undefined {
  let source: DataSource | UrlSource;
  if (content?.$case === "raw") {
    const value = btoa(Array.from(content.value, (byte) => String.fromCharCode(byte)).join(""));
    source = { type: "data", value, mimeType: mediaType || "application/octet-stream" };
  } else if (content?.$case === "url") {
    source = { type: "url", value: content.value, mimeType: mediaType || undefined };
  } else {
    return undefined;
  }
  return { source, filename: filename || undefined };
}

/** Text alone is a string, which is all that many agents read. Data is its JSON text. */
export function toContent(parts: readonly Part[], drop: Drop): string | ContentPart[] {
  if (parts.every(({ content }) => content?.$case === "text")) return textOf(parts);
  return parts.flatMap((part): ContentPart[] => {
    const { content, mediaType } = part;
    if (content?.$case === "text") return [{ type: "text", text: content.value }];
    if (content?.$case === "data") return [{ type: "text", text: JSON.stringify(content.value ?? null) }];
    const file = fileOf(part);
    if (!file) {
      drop("a part with no content");
      return [];
    }
    const type = (["image", "audio", "video"] as const).find((kind) => mediaType.startsWith(`${kind}/`));
    const { source, filename } = file;
    return [{ type: type ?? "document", source, ...(filename && { metadata: { filename } }) }];
  });
}

export function toParts(content: string | readonly ContentPart[], drop: Drop): Part[] {
  if (typeof content === "string") return [textPart(content)];
  return content.flatMap((part) => {
    if (part.type === "text") return textPart(part.text);
    const { source, metadata } = part;
    if (source.type === "file") {
      drop("an attachment that is a provider's file handle");
      return [];
    }
    const filename =
      isObject(metadata) && typeof metadata.filename === "string" ? metadata.filename : undefined;
    return filePart({ source, filename });
  });
}

// Files become the parts of a message, in base64.
import type { ContentPart, Message } from "@runwire/client";

export type FilePart = Exclude<ContentPart, { type: "text" }>;
export type Content = string | readonly ContentPart[];

/** In base64 they take a third more, and the handler takes a request of 10 MiB. */
const MAX_MEGABYTES = 7;

/** Throws, in words for the user, if the message would be too large or a file cannot be read. */
export async function readFiles(files: readonly File[], attached: readonly FilePart[]): Promise<FilePart[]> {
  const sizes = [
    ...files.map(({ size }) => size),
    ...attached.map(({ source }) => source.value.length * 0.75),
  ];
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_MEGABYTES * 1e6) {
    throw new Error(`The files of one message can have ${MAX_MEGABYTES} MB together.`);
  }
  return Promise.all(files.map(readFile));
}

async function readFile(file: File): Promise<FilePart> {
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`“${file.name}” could not be read.`));
    reader.readAsDataURL(file);
  });
  const mimeType = file.type || "application/octet-stream";
  return {
    type: mimeType.startsWith("image/") ? "image" : "document",
    id: crypto.randomUUID(),
    source: { type: "data", mimeType, value: url.split(",")[1] ?? "" },
    metadata: { filename: file.name },
  };
}

export function filesOf(content: Content | Message["content"]): FilePart[] {
  return Array.isArray(content) ? content.filter((part) => part.type !== "text") : [];
}

export function contentOf(text: string, files: readonly FilePart[]): Content {
  if (files.length === 0) return text;
  return text === "" ? files : [{ type: "text", text }, ...files];
}

import type { ContentPart, Message } from "@runwire/protocol";

/** The text of a message: its content, or that of its text parts. It is empty if the message has none. */
export function textOf({
  content,
}: {
  readonly content?: Message["content"] | readonly ContentPart[];
}): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

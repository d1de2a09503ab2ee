// What a tool gives the model, to and from JSON, on either version of the SDK.
import { isObject } from "@runwire/core";
import { DefaultGeneratedFile, type ToolResultPart, toolModelMessageSchema } from "ai";

export type Output = ToolResultPart["output"];
export type OutputPart = Extract<Output, { type: "content" }>["value"][number];

/** In place of an output that can no longer be read. The result's own text may hold what the tool withheld. */
export const UNREADABLE: Output = {
  type: "error-text",
  value: "The result of this call is no longer available.",
};

let knownToBeSeven: boolean | undefined;

/** The SDK does not export its version, but only `ai` 7 takes this form of a file. */
export function isSeven(): boolean {
  const file = { type: "file", mediaType: "image/png", data: { type: "data", data: "" } };
  knownToBeSeven ??= isOutput({ type: "content", value: [file] });
  return knownToBeSeven;
}

export function toFilePart(data: string | URL, mediaType: string): OutputPart {
  if (isSeven()) {
    const tagged = data instanceof URL ? { type: "url", url: data } : { type: "data", data };
    return { type: "file", mediaType, data: tagged } as unknown as OutputPart;
  }
  const kind = mediaType.startsWith("image/") ? "image" : "file";
  if (data instanceof URL) return { type: `${kind}-url`, url: data.href };
  return { type: `${kind}-data`, data, mediaType };
}

export function urlOf(part: Record<string, unknown>): string | undefined {
  return (isObject(part.data) ? part.data : part).url?.toString();
}

/** In `ai` 7 a file may hold bytes, which JSON would spell one by one. */
export function toStoredOutput(output: Output): Output {
  return mapFileData(output, (tagged) => {
    const { data } = tagged;
    if (!(data instanceof Uint8Array || data instanceof ArrayBuffer)) return tagged;
    return {
      ...tagged,
      data: new DefaultGeneratedFile({ data: new Uint8Array(data), mediaType: "" }).base64,
    };
  }) as Output;
}

export function fromStoredOutput(stored: unknown): Output {
  const output = mapFileData(stored, (tagged) => {
    const { url } = tagged;
    return typeof url === "string" && URL.canParse(url) ? { ...tagged, url: new URL(url) } : tagged;
  });
  return isOutput(output) ? output : UNREADABLE;
}

function mapFileData(output: unknown, change: (tagged: Record<string, unknown>) => object): unknown {
  if (!isObject(output) || output.type !== "content" || !Array.isArray(output.value)) return output;
  const value = output.value.map((part) =>
    isObject(part) && isObject(part.data) ? { ...part, data: change(part.data) } : part,
  );
  return { ...output, value };
}

function isOutput(output: unknown): output is Output {
  const result = { type: "tool-result", toolCallId: "", toolName: "", output };
  return toolModelMessageSchema.safeParse({ role: "tool", content: [result] }).success;
}

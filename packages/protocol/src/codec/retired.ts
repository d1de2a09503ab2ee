/**
 * The `binary` content part of peers before 1.0 has no arm, and AG-UI's encoders send it as a document. The
 * proto does not describe it, so this is the one shape that the codec knows by hand. Other parts pass through.
 */
export function withoutBinaryPart(part: Record<string, unknown>): Record<string, unknown> {
  const { type, data, url, id, mimeType, filename } = part;
  const value = data || url || id;
  if (type !== "binary" || !value) return part;
  return {
    type: "document",
    source: { type: data ? "data" : "url", value, mimeType },
    metadata: { legacyBinary: true, filename, id },
  };
}

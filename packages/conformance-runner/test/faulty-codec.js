// A codec lane with the one fault, or harmless habit, that its argument names.
import { createInterface } from "node:readline";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const deep = (change) => (value) => JSON.parse(JSON.stringify(value, change));
const rekeyed = (change) =>
  deep((_, value) => (isObject(value) ? Object.fromEntries(change(Object.entries(value))) : value));
const refuses = (isRefused) => (value) => {
  if (isRefused(value)) throw new Error("Not valid.");
  return value;
};

const BEHAVIOURS = {
  "empty result refused": refuses((event) => event.type === "TOOL_CALL_RESULT" && event.content === ""),
  "chunks unknown": refuses((event) => event.type?.endsWith("_CHUNK")),
  "role required": refuses((event) => event.type === "TEXT_MESSAGE_START" && !event.role),
  "audio unknown": refuses((value) => JSON.stringify(value).includes('"type":"audio"')),
  "developer unknown": refuses((value) =>
    (value.input ?? value).messages?.some(({ role }) => role === "developer"),
  ),
  "state must be an object": refuses((event) => event.type === "STATE_SNAPSHOT" && !isObject(event.snapshot)),
  "arguments parsed": deep((key, value) =>
    key === "arguments" && value.startsWith("{") ? JSON.stringify(JSON.parse(value)) : value,
  ),
  "text ends at NUL": deep((key, value) => (key === "stepName" ? value.split("\0")[0] : value)),
  "text normalised": deep((key, value) => (key === "stepName" ? value.normalize() : value)),
  "null value lost": deep((key, value) => (key === "value" && value === null ? undefined : value)),
  "null tools written": (value) => (value.type ? value : { tools: null, ...value }),
  "false lost": deep((key, value) => (key === "replace" && !value ? undefined : value)),
  "zero lost": deep((key, value) => (key.endsWith("Tokens") && value === 0 ? undefined : value)),
  "32-bit timestamp": deep((key, value) => (key === "timestamp" ? value | 0 : value)),
  "Latin-1 delta": deep((key, value) =>
    key === "delta" && typeof value === "string" ? value.replace(/[^\0-\xff]/g, "?") : value,
  ),
  "keys camel-cased": rekeyed((entries) =>
    entries.map(([key, value]) => [key.replace(/_(.)/g, (_, c) => c.toUpperCase()), value]),
  ),
  "field unknown": deep((key, value) => (key === "expiresAt" ? undefined : value)),
  "empty list as null": deep((key, value) => (key === "messages" && value.length === 0 ? null : value)),
  "dates rewritten": deep((_, value) =>
    /^\d{4}-\d\d-\d\dT/.test(value) ? new Date(value).toISOString() : value,
  ),
  "fields swapped": (value) =>
    value.type === "RUN_FINISHED" ? { ...value, threadId: value.runId, runId: value.threadId } : value,

  "keys reversed": rekeyed((entries) => entries.reverse()),
  "defaults filled in": (value) => ({
    ...{
      TEXT_MESSAGE_START: { role: "assistant" },
      TOOL_CALL_RESULT: { role: "tool" },
      ACTIVITY_SNAPSHOT: { replace: true },
      RUN_FINISHED: { outcome: { type: "success", pendingToolCallIds: [] }, usage: [] },
      input: { tools: [], context: [], state: {} },
    }[value.type ?? "input"],
    ...value,
  }),
  "defaults left out": (value) => {
    const isDefault = ([key, member]) =>
      (key === "role" && ["assistant", "tool"].includes(member) && value.type !== "TEXT_MESSAGE_CHUNK") ||
      (key === "replace" && member) ||
      (["tools", "context", "usage"].includes(key) && member.length === 0);
    return Object.fromEntries(Object.entries(value).filter((entry) => !isDefault(entry)));
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, json } = JSON.parse(line);
  try {
    console.log(JSON.stringify({ id, json: JSON.stringify(BEHAVIOURS[process.argv[2]](JSON.parse(json))) }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: error.message }));
  }
}

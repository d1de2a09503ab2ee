import type { Report } from "@runwire/core";

/** A report that keeps what it is told. `seen` holds `<level> <code> <path>`. */
export function recorder() {
  const seen: string[] = [];
  const messages: string[] = [];
  const keep = (level: string) => (code: string, _rule: string, message: string, path?: string) => {
    seen.push([level, code, path].join(" ").trim());
    messages.push(message);
  };
  const report: Report = { fatal: keep("fatal"), warning: keep("warning"), notice: keep("notice") };
  return { report, seen, messages };
}

/** Frozen in depth, so that any change to it throws. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export const inputOf = (...messages: unknown[]): any => ({
  threadId: "t",
  runId: "r",
  tools: [],
  context: [],
  messages,
});

export const user = (...content: unknown[]) => ({ id: "u", role: "user", content });

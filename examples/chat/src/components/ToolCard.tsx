import { type ToolCallView, textOf } from "@runwire/client";
import type { ReactNode } from "react";
import { Icon, type IconName } from "./Icon.js";

const LOOKS: ReadonlyMap<string, { label: string; icon: IconName }> = new Map([
  ["get_local_time", { label: "Read your clock", icon: "clock" }],
  ["find_slot", { label: "Find a free hour", icon: "search" }],
  ["read_calendar", { label: "Read the calendar", icon: "search" }],
  ["book_event", { label: "Ask to book", icon: "calendar" }],
]);

export function ToolCard({ name, args, status, approval, result }: ToolCallView): ReactNode {
  const { label, icon } = LOOKS.get(name) ?? { label: "Use a tool", icon: "spark" };
  return (
    <details className="tool" data-status={approval ?? status} open={status === "interrupted"}>
      <summary>
        <Icon name={icon} />
        <span className="label">{label}</span>
        <code>{name}</code>
        <span className="status">{status === "interrupted" ? "waiting" : (approval ?? status)}</span>
        <Icon name="chevron" />
      </summary>
      <dl>
        <dt>Arguments</dt>
        <dd>{JSON.stringify(args ?? {})}</dd>
        <dt>Result</dt>
        <dd>{result ? (result.error ?? textOf(result)) : "None yet"}</dd>
      </dl>
    </details>
  );
}

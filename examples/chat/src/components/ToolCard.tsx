import { partialArguments, type Snapshot, type Thread } from "@runwire/client";
import type { ReactNode } from "react";
import { Icon, type IconName } from "./Icon.js";

const LOOKS: ReadonlyMap<string, { label: string; icon: IconName }> = new Map([
  ["get_local_time", { label: "Read your clock", icon: "clock" }],
  ["find_slot", { label: "Find a free hour", icon: "search" }],
  ["book_event", { label: "Ask to book", icon: "calendar" }],
]);

export function ToolCard(props: { id: string; name: string; thread: Thread; snapshot: Snapshot }): ReactNode {
  const { id, name, thread, snapshot } = props;
  const { label, icon } = LOOKS.get(name) ?? { label: "Use a tool", icon: "spark" };
  const result = snapshot.messages.findLast(
    (message) => message.role === "tool" && message.toolCallId === id,
  );

  function status(): string {
    if (result?.role === "tool") return result.error ? "Failed" : "Done";
    if (snapshot.interrupts.some((interrupt) => interrupt.toolCallId === id)) return "Waiting";
    return snapshot.status === "running" || snapshot.status === "executing" ? "Running" : "Stopped";
  }

  return (
    <details className="tool" data-status={status()}>
      <summary>
        <Icon name={icon} />
        <span className="label">{label}</span>
        <code>{name}</code>
        <span className="status">{status()}</span>
        <Icon name="chevron" />
      </summary>
      <dl>
        <dt>Arguments</dt>
        <dd>{JSON.stringify(partialArguments(thread, id) ?? {})}</dd>
        {result?.role === "tool" && (
          <>
            <dt>Result</dt>
            <dd>{result.error ?? String(result.content)}</dd>
          </>
        )}
      </dl>
    </details>
  );
}

import type { Snapshot, Thread } from "@runwire/client";
import type { ReactNode } from "react";
import { Icon } from "./Icon.js";
import { ToolCard } from "./ToolCard.js";

type Message = Snapshot["messages"][number];

/** Everything that the agent wrote is rendered as a text node, so its markup stays text. */
export function Transcript({ thread, snapshot }: { thread: Thread; snapshot: Snapshot }): ReactNode {
  return snapshot.messages.map((message) => {
    const isStreaming = snapshot.streamingMessageIds.includes(message.id);
    switch (message.role) {
      case "user":
        return (
          <p key={message.id} className="user">
            {textOf(message)}
          </p>
        );
      case "reasoning":
        return (
          <p key={message.id} className="reasoning">
            <Icon name="spark" /> <span>{message.content}</span>
          </p>
        );
      case "assistant":
        return (
          <div key={message.id} className="assistant">
            {(message.content || isStreaming) && (
              <p className={isStreaming ? "streaming" : undefined}>{message.content}</p>
            )}
            {message.toolCalls?.map((call) => (
              <ToolCard
                key={call.id}
                id={call.id}
                name={call.function.name}
                thread={thread}
                snapshot={snapshot}
              />
            ))}
          </div>
        );
      default:
        return null;
    }
  });
}

function textOf({ content }: Message): string {
  return typeof content === "string" ? content : JSON.stringify(content);
}

import type { Message as ThreadMessage, ToolCallView } from "@runwire/client";
import { memo, type ReactNode } from "react";
import { Icon } from "./Icon.js";
import { ToolCard } from "./ToolCard.js";

type Props = { message: ThreadMessage; calls?: readonly ToolCallView[]; isStreaming: boolean };

/** Whatever the agent wrote becomes a text node, so its markup stays text. A delta renders only its own message. */
export const Message = memo(function Message({ message, calls, isStreaming }: Props): ReactNode {
  if (message.role === "user") return <p className="user">{String(message.content)}</p>;
  if (message.role === "reasoning") {
    return (
      <p className="reasoning">
        <Icon name="spark" /> <span>{message.content}</span>
      </p>
    );
  }
  if (message.role !== "assistant") return null;
  return (
    <div className="assistant">
      {(message.content || isStreaming) && (
        <p className={isStreaming ? "streaming" : ""}>{message.content}</p>
      )}
      {calls?.map((call) => (
        <ToolCard key={call.id} {...call} />
      ))}
    </div>
  );
});

import type { Message as ThreadMessage, ToolCallView } from "@runwire/client";
import { memo, type ReactNode } from "react";
import { Icon } from "./Icon.js";
import { Markdown } from "./Markdown.js";
import { ToolCard } from "./ToolCard.js";

interface Props {
  message: ThreadMessage;
  calls?: readonly ToolCallView[];
  isStreaming: boolean;
  isCutShort: boolean;
}

/** One of the agent's messages. A delta renders only its own. */
export const Message = memo(function Message({ message, calls, isStreaming, isCutShort }: Props): ReactNode {
  if (message.role === "reasoning") {
    return (
      <p className="note">
        <Icon name="spark" /> <span>{message.content}</span>
      </p>
    );
  }
  if (message.role === "activity" && message.activityType === "runwire.skipped-attachment") {
    return (
      <p className="note">
        <Icon name="clip" />{" "}
        <span>The model could not read {String(message.content.filename ?? "a file")}.</span>
      </p>
    );
  }
  if (message.role !== "assistant") return null;
  return (
    <div className="assistant">
      {(message.content || isStreaming) && (
        <div className={isStreaming ? "markdown streaming" : "markdown"}>
          <Markdown text={message.content ?? ""} />
        </div>
      )}
      {calls?.map((call) => (
        <ToolCard key={call.id} {...call} />
      ))}
      {isCutShort && <p className="cut">Cut short</p>}
    </div>
  );
});

import type { Message as ThreadMessage, ToolCallView } from "@runwire/client";
import { lazy, memo, type ReactNode, Suspense } from "react";
import { Icon } from "./Icon.js";
import { ToolCard } from "./ToolCard.js";

function Plain({ text }: { text: string }): ReactNode {
  return <p className="unparsed">{text}</p>;
}

// The parser would be nearly a third of the script, and the page can start without it.
const Markdown = lazy<(props: { text: string }) => ReactNode>(() =>
  import("./Markdown.js").then(
    (module) => ({ default: module.Markdown }),
    () => ({ default: Plain }),
  ),
);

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
  const text = message.content ?? "";
  return (
    <div className="assistant">
      {(text || isStreaming) && (
        <div className={isStreaming ? "markdown streaming" : "markdown"}>
          <Suspense fallback={<Plain text={text} />}>
            <Markdown text={text} />
          </Suspense>
        </div>
      )}
      {calls?.map((call) => (
        <ToolCard key={call.id} {...call} />
      ))}
      {isCutShort && <p className="cut">Cut short</p>}
    </div>
  );
});

import type { Chat } from "@runwire/client/react";
import type { ReactNode } from "react";
import { Icon } from "./Icon.js";

/** A server that has restarted no longer knows its question, and takes no answer to it. */
export function hasLapsed(outcome: Chat["outcome"]): boolean {
  return outcome?.type === "error" && outcome.code === "unanswered-interrupt";
}

/** An error's own message is for developers: it names rules, and may quote a proxy's page. */
function explain({ reconnecting, isBusy, status, outcome, error }: Chat): string | undefined {
  if (reconnecting) return "The connection was lost. Reconnecting…";
  if (isBusy) return undefined;
  if (error?.status === 409) return "The conversation had moved on, and is now up to date.";
  if (error?.status === 413) return "That message is too long to send.";
  if (error?.code === "aborted" || outcome?.type === "cancelled") return "You stopped the reply.";
  if (status === "disconnected" || error?.code === "network") return "The connection was lost.";
  if (error) return "The server could not answer.";
  if (hasLapsed(outcome)) return "That question has lapsed, so nothing was done.";
  return outcome?.type === "error" ? outcome.message : undefined;
}

export function Trouble({ chat, onRetry }: { chat: Chat; onRetry(): void }): ReactNode {
  const explanation = explain(chat);
  if (!explanation) return null;
  return (
    <div className="trouble" role="alert">
      <p>{explanation}</p>
      {chat.canRetry && (
        <button type="button" onClick={onRetry}>
          <Icon name="retry" /> Retry
        </button>
      )}
    </div>
  );
}

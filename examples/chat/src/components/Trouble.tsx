import type { Chat } from "@runwire/client/react";
import type { ReactNode } from "react";
import { Icon } from "./Icon.js";

const REFUSALS: ReadonlyMap<string | undefined, string> = new Map([
  ["interrupt-answered", "That question had already been answered, so your answer was not used."],
  ["thread-deleted", "This conversation has been deleted."],
  ["other-owner", "You are now signed in as someone else."],
]);

/** An error's own message is for developers: it names rules, and may quote a proxy's page. */
function explain({ reconnecting, isBusy, canContinue, status, outcome, error }: Chat): string | undefined {
  if (reconnecting) return "The connection was lost. Reconnecting…";
  if (isBusy) return undefined;
  if (REFUSALS.has(error?.reason)) return REFUSALS.get(error?.reason);
  if (error?.status === 409) return "The conversation had moved on, and is now up to date.";
  if (error?.status === 413) return "That message is too long to send.";
  if (error?.code === "aborted" || outcome?.type === "cancelled") return "You stopped the reply.";
  if (status === "disconnected" || error?.code === "network") return "The connection was lost.";
  if (error) return "The server could not answer.";
  if (outcome?.type === "error") return outcome.message;
  return canContinue ? "The agent is waiting for a tool in your browser." : undefined;
}

export function Trouble({ chat, perform }: { chat: Chat; perform(action: () => unknown): void }): ReactNode {
  const explanation = explain(chat);
  if (!explanation) return null;
  return (
    <div className="trouble" role="alert">
      <p>{explanation}</p>
      {chat.canRetry && (
        <button type="button" onClick={() => perform(chat.retry)}>
          <Icon name="retry" /> Retry
        </button>
      )}
      {chat.canContinue && !chat.canRetry && (
        <button type="button" onClick={() => perform(chat.continue)}>
          Continue
        </button>
      )}
    </div>
  );
}

import type { Chat } from "@runwire/client/react";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { Icon } from "./Icon.js";

export function Composer(props: { chat: Chat; onSend(text: string): void; onStop(): void }): ReactNode {
  const { isBusy, questions, error } = props.chat;
  const [draft, setDraft] = useState("");
  const canSend = draft.trim() !== "" && !isBusy && questions.length === 0;

  // A message that the server refused has left the thread, and comes back here.
  useEffect(() => {
    if (error?.unsent?.role === "user") setDraft((typed) => typed || String(error.unsent?.content));
  }, [error]);

  function send(): void {
    if (!canSend) return;
    props.onSend(draft.trim());
    setDraft("");
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Enter also confirms a word in an input method.
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  // Stop stands beside Send, and not in its place, where the second half of a double click would land.
  return (
    <div className="composer">
      <textarea
        rows={1}
        aria-label="Message"
        placeholder={questions.length > 0 ? "Approve or decline first" : "Ask for a time"}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" aria-label="Stop" hidden={!isBusy} onClick={props.onStop}>
        <Icon name="stop" />
      </button>
      <button type="button" className="primary" aria-label="Send" disabled={!canSend} onClick={send}>
        <Icon name="up" />
      </button>
    </div>
  );
}

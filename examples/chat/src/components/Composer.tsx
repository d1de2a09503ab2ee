import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Icon } from "./Icon.js";

export function Composer(props: {
  isBusy: boolean;
  /** An approval must be answered before anything else is sent. */
  isBlocked: boolean;
  onSend(text: string): void;
  onStop(): void;
}): ReactNode {
  const [draft, setDraft] = useState("");
  const canSend = draft.trim() !== "" && !props.isBusy && !props.isBlocked;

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

  return (
    <div className="composer">
      <textarea
        rows={1}
        aria-label="Message"
        placeholder={props.isBlocked ? "Approve or decline to go on" : "Name anything to plan"}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={onKeyDown}
      />
      {props.isBusy ? (
        <button type="button" className="primary" aria-label="Stop" onClick={props.onStop}>
          <Icon name="stop" />
        </button>
      ) : (
        <button type="button" className="primary" aria-label="Send" disabled={!canSend} onClick={send}>
          <Icon name="up" />
        </button>
      )}
    </div>
  );
}

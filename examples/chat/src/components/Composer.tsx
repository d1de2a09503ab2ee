import { textOf } from "@runwire/client";
import type { Chat } from "@runwire/client/react";
import { type ClipboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { addToDraft, changeDraft, draftOf, EMPTY, useDraft } from "../draft.js";
import { type Content, contentOf, filesOf, readFiles } from "../files.js";
import { Attachments } from "./Attachments.js";
import { IconButton } from "./Icon.js";
import { TextField } from "./TextField.js";

type Props = { chat: Chat; draftKey: string; onSend(content: Content): void; onStop(): void };

export function Composer({ chat, draftKey, onSend, onStop }: Props): ReactNode {
  const { isBusy, questions, unsent, dismiss } = chat;
  const { text, files } = useDraft(draftKey);
  const [refusal, setRefusal] = useState<string>();
  const [readings, setReadings] = useState(0);
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const hasContent = text.trim() !== "" || files.length > 0;
  const canSend = hasContent && readings === 0 && !isBusy && questions.length === 0;

  // React has not heard of what was typed before its script loaded.
  useLayoutEffect(() => {
    const typed = field.current?.value;
    if (typed && !draftOf(draftKey).text.endsWith(typed)) addToDraft(draftKey, { text: typed });
  }, [draftKey]);

  // A message that was refused has left the thread, and comes back here.
  useEffect(() => {
    for (const { id, content } of unsent) {
      addToDraft(draftKey, { text: textOf({ content }), files: filesOf(content) });
      dismiss(id);
    }
  }, [unsent, dismiss, draftKey]);

  function send(): void {
    if (!canSend || draftOf(draftKey).text !== text) return;
    changeDraft(draftKey, EMPTY);
    setRefusal(undefined);
    onSend(contentOf(text.trim(), files));
  }

  async function attach(chosen: File[]): Promise<void> {
    setRefusal(undefined);
    setReadings((count) => count + 1);
    try {
      addToDraft(draftKey, { files: await readFiles(chosen, files) });
    } catch (error) {
      setRefusal((error as Error).message);
    }
    setReadings((count) => count - 1);
  }

  function onPaste({ clipboardData }: ClipboardEvent): void {
    // A word processor puts a picture of its text beside the text.
    if (!clipboardData.types.includes("text/plain")) void attach([...clipboardData.files]);
  }

  // Stop stands beside Send, and not in its place, where the second half of a double click would land.
  return (
    <div className="composer">
      {refusal && <p role="alert">{refusal}</p>}
      <Attachments
        files={files}
        onRemove={(removed) => changeDraft(draftKey, { files: files.filter((file) => file !== removed) })}
      />
      <input
        type="file"
        multiple
        hidden
        ref={picker}
        onChange={({ target }) => {
          void attach([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <IconButton icon="clip" label="Attach a file" onClick={() => picker.current?.click()} />
      <TextField
        ref={field}
        aria-label="Message"
        placeholder={questions.length > 0 ? "Approve or decline" : "Ask for a time"}
        value={text}
        onChange={(event) => changeDraft(draftKey, { text: event.target.value })}
        onPaste={onPaste}
        onEnter={send}
      />
      <IconButton icon="stop" label="Stop" className="" hidden={!isBusy} onClick={onStop} />
      <IconButton icon="up" label="Send" className="primary" disabled={!canSend} onClick={send} />
    </div>
  );
}

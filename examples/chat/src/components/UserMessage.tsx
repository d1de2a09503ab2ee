import { textOf } from "@runwire/client";
import type { Chat } from "@runwire/client/react";
import { memo, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Content, contentOf, filesOf } from "../files.js";
import { Attachments } from "./Attachments.js";
import { IconButton } from "./Icon.js";
import { TextField } from "./TextField.js";

/** There is no `onEdit` while a turn is under way. */
type Props = { id: string; content: Content; onEdit?: Chat["edit"] };

/** The user's words are shown as they were typed, and never as Markdown. */
export const UserMessage = memo(function UserMessage({ id, content, onEdit }: Props): ReactNode {
  const [edited, setEdited] = useState<string>();
  const editButton = useRef<HTMLButtonElement>(null);
  const [text, files] = [textOf({ content }), filesOf(content)];

  if (edited === undefined) {
    return (
      <div className="user">
        <IconButton
          ref={editButton}
          icon="pencil"
          label="Edit"
          aria-disabled={!onEdit}
          onClick={() => onEdit && setEdited(text)}
        />
        <div className="bubble">
          <Attachments files={files} />
          {text && <p>{text}</p>}
        </div>
      </div>
    );
  }

  const canSave = onEdit && (edited.trim() !== "" || files.length > 0);
  function close(): void {
    flushSync(() => setEdited(undefined));
    editButton.current?.focus();
  }
  const save = (): void => {
    if (!canSave) return;
    close();
    void onEdit(id, contentOf(edited.trim(), files));
  };

  return (
    <div className="editor">
      <Attachments files={files} />
      <TextField
        autoFocus
        aria-label="Edited message"
        value={edited}
        onFocus={({ target }) => target.setSelectionRange(edited.length, edited.length)}
        onChange={(event) => setEdited(event.target.value)}
        onKeyUp={(event) => event.key === "Escape" && close()}
        onEnter={save}
      />
      <div className="actions">
        <button type="button" onClick={close}>
          Cancel
        </button>
        <button type="button" className="primary" disabled={!canSave} onClick={save}>
          Save and send
        </button>
      </div>
    </div>
  );
});

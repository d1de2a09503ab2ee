import { memo, type ReactNode } from "react";
import type { FilePart } from "../files.js";
import { Icon, IconButton } from "./Icon.js";

type Props = { files: readonly FilePart[]; onRemove?(file: FilePart): void };

export function Attachments({ files, onRemove }: Props): ReactNode {
  if (files.length === 0) return null;
  return (
    <ul className="attachments">
      {files.map((file, index) => {
        const name = String(Object(file.metadata).filename ?? file.type);
        return (
          <li key={file.id ?? index}>
            <Preview file={file} />
            <span>{name}</span>
            {onRemove && <IconButton icon="close" label={`Remove ${name}`} onClick={() => onRemove(file)} />}
          </li>
        );
      })}
    </ul>
  );
}

/** A photo's address has megabytes, so it is not put together again at each keystroke. */
const Preview = memo(function Preview({ file: { type, source } }: { file: FilePart }): ReactNode {
  if (type !== "image" || source.type !== "data") return <Icon name="file" />;
  return <img src={`data:${source.mimeType};base64,${source.value}`} alt="" />;
});

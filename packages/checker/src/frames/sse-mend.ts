/** The start of a line that holds an event, and that a reader skips. */
const SKIPPED_EVENT = /\n(?:(?:\xef\xbb\xbf|[ \t]{1,8})data:|(?=\{ ?"type"))/g;
/** Longer than any match of `SKIPPED_EVENT`. */
const LONGEST = 16;

/** Makes such lines readable, so that the loss of their events draws no finding of its own. */
export function createLineMender(emit: (bytes: Uint8Array) => void): {
  /** `text` has one character for each byte. */
  push(text: string): void;
  end(): void;
} {
  // A line that has only just begun is kept back. It cannot end a frame, so no event waits for it.
  let begun = "";
  let before = "\n";
  const send = (text: string): void => {
    emit(Buffer.from((before + text).replace(SKIPPED_EVENT, "\ndata:").slice(1), "latin1"));
    before = text.at(-1) ?? before;
  };
  return {
    push(text): void {
      const all = begun + text;
      const lastLine = Math.max(all.lastIndexOf("\n"), all.lastIndexOf("\r")) + 1;
      const cut = all.length - lastLine < LONGEST ? lastLine : all.length;
      begun = all.slice(cut);
      send(all.slice(0, cut));
    },
    end: (): void => send(begun),
  };
}

import type { ComponentProps, KeyboardEvent, ReactNode } from "react";

/** It grows with its text. Enter submits, and with Shift it starts a new line. */
export function TextField({ onEnter, ...rest }: ComponentProps<"textarea"> & { onEnter(): void }): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    // Enter also confirms a word in an input method.
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter();
  }
  return <textarea rows={1} autoComplete="off" onKeyDown={onKeyDown} {...rest} />;
}

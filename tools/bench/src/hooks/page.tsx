// The page that every hook is timed in: the same memoised list, and a button that sends.
import { memo, type ReactNode } from "react";
import { createRoot } from "react-dom/client";

const MESSAGE_COUNT = 2000;

export const history = Array.from({ length: MESSAGE_COUNT }, (_, index) => ({
  id: `m${index}`,
  role: index % 2 === 0 ? ("user" as const) : ("assistant" as const),
  text: `Message ${index}. ${"Some earlier words. ".repeat(10)}`,
}));

interface ListProps<Message> {
  readonly messages: readonly Message[];
  readonly isBusy: boolean;
  send(text: string): unknown;
}

/** `textOf` is all that differs, because each library has messages of its own shape. */
export function createList<Message extends { readonly id: string }>(
  textOf: (message: Message) => string,
): (props: ListProps<Message>) => ReactNode {
  const Row = memo(({ message }: { message: Message }) => <p>{textOf(message)}</p>);
  return ({ messages, isBusy, send }) => (
    <>
      <button type="button" disabled={isBusy} onClick={() => send("Go on.")}>
        Send
      </button>
      <main>
        {messages.map((message) => (
          <Row key={message.id} message={message} />
        ))}
      </main>
    </>
  );
}

export function show(page: ReactNode): void {
  createRoot(document.getElementById("root") as HTMLElement).render(page);
}

import { textOf } from "@runwire/client";
import { useThread } from "@runwire/client/react";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";

const tools = [
  { name: "currentPage", description: "The URL that the user is on", execute: () => location.href },
];

function Support(): ReactNode {
  const chat = useThread({ url: "/agent", tools, storageKey: "support" });
  return (
    <form action={(form) => void chat.send(String(form.get("text")))}>
      {chat.messages.map((message) => (
        <div key={message.id}>
          {(message.role === "user" || message.role === "assistant") && <p>{textOf(message)}</p>}
          {chat.toolCalls.get(message)?.map(({ id, name, args, status, approval }) => (
            <pre key={id}>{`${name} ${JSON.stringify(args ?? {})}: ${approval ?? status}`}</pre>
          ))}
        </div>
      ))}
      {chat.questions.map(({ id, message }) => (
        <p key={id}>
          {message}
          <input type="button" value="Approve" onClick={() => chat.answer(id, { approved: true })} />
          <input type="button" value="Decline" onClick={() => chat.answer(id, { approved: false })} />
        </p>
      ))}
      {chat.unsent.map((message) => (
        <p key={message.id}>Not sent: {textOf(message)}</p>
      ))}
      {chat.canRetry && <input type="button" value="That failed. Retry" onClick={chat.retry} />}
      {chat.canContinue && <input type="button" value="Continue" onClick={chat.continue} />}
      <input name="text" aria-label="Message" required />
      <input type="submit" value="Send" disabled={chat.isBusy || chat.questions.length > 0} />
    </form>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<Support />);

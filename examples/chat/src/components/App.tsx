import { useThread } from "@runwire/client/react";
import { type ReactNode, useRef } from "react";
import { Approval } from "./Approval.js";
import { Calendar } from "./Calendar.js";
import { Composer } from "./Composer.js";
import { Icon } from "./Icon.js";
import { Message } from "./Message.js";
import { hasLapsed, Trouble } from "./Trouble.js";

const SUGGESTIONS = ["Book a design review", "Plan lunch with the team", "How does this work?"];

const localTime = {
  name: "get_local_time",
  description: "The user's clock and time zone",
  execute: () => ({ now: new Date(), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }),
};

export function App(): ReactNode {
  const chat = useThread({ url: "/agent", tools: [localTime], durable: true, storageKey: "runwire-chat" });
  const main = useRef<HTMLElement>(null);

  /** Each action removes or disables its button, so the focus needs somewhere to go. */
  function perform(action: () => unknown): void {
    action();
    main.current?.querySelector("textarea")?.focus();
    // In a reversed column, 0 is the end.
    main.current?.querySelector(".scroller")?.scrollTo({ top: 0 });
  }

  async function answer(interruptId: string, approved: boolean): Promise<void> {
    const turn = await chat.answer(interruptId, { approved });
    if (hasLapsed(turn?.outcome)) chat.thread.dismissInterrupts();
  }

  const send = (text: string): void => perform(() => chat.send(text));
  const reset = (): void => perform(() => confirm("Discard this conversation?") && chat.reset());

  return (
    <div className="app">
      <header>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <h1>
          Runwire <span>scheduling demo</span>
        </h1>
        <button type="button" className="quiet" onClick={reset} disabled={chat.messages.length === 0}>
          <Icon name="plus" /> New chat
        </button>
      </header>

      <main ref={main}>
        <div className="scroller">
          <div className="log" role="log" aria-busy={chat.isBusy}>
            {chat.messages.map((message) => (
              <Message
                key={message.id}
                message={message}
                calls={chat.toolCalls.get(message)}
                isStreaming={chat.streamingMessageIds.includes(message.id)}
              />
            ))}
            <Trouble chat={chat} onRetry={() => perform(chat.retry)} />
            {chat.questions.map((question) => (
              <Approval
                key={question.id}
                question={question}
                onAnswer={(approved) => perform(() => answer(question.id, approved))}
              />
            ))}
          </div>
          {chat.messages.length === 0 && (
            <section className="welcome">
              <h2>What shall we make time for?</h2>
              <p>The agent finds a free hour, and books it once you approve.</p>
              <div className="suggestions">
                {SUGGESTIONS.map((text) => (
                  <button type="button" key={text} onClick={() => send(text)}>
                    {text}
                  </button>
                ))}
              </div>
            </section>
          )}
        </div>
        <Composer chat={chat} onSend={send} onStop={() => perform(chat.stop)} />
      </main>

      <Calendar state={chat.state} />
    </div>
  );
}

import type { Chat } from "@runwire/client/react";
import { type ReactNode, useRef } from "react";
import type { Content } from "../files.js";
import { Approval } from "./Approval.js";
import { Composer } from "./Composer.js";
import { IconButton } from "./Icon.js";
import { Message } from "./Message.js";
import { Trouble } from "./Trouble.js";
import { UserMessage } from "./UserMessage.js";
import { Welcome } from "./Welcome.js";

type Props = { chat: Chat; isNew: boolean; draftKey: string; onSend(): void };

export function Conversation({ chat, isNew, draftKey, onSend }: Props): ReactNode {
  const { messages, queued, questions, isBusy, isLoading } = chat;
  const main = useRef<HTMLElement>(null);

  /** Each action removes or disables its button, so the focus needs somewhere to go. */
  function perform(action: () => unknown): void {
    action();
    main.current?.querySelector<HTMLElement>(".composer textarea")?.focus();
    // In a reversed column, 0 is the end.
    main.current?.querySelector(".scroller")?.scrollTo({ top: 0 });
  }

  function send(content: Content): void {
    perform(() => chat.send(content));
    onSend();
  }

  const last = messages.at(-1);
  const isEmpty = !last && queued.length === 0;
  const isWriting = last?.role === "assistant" && chat.streamingMessageIds.includes(last.id);
  const isWaiting = (isBusy && !isWriting) || (isLoading && !isNew);
  const canRegenerate = last && !isBusy && !chat.canRetry && !chat.canContinue && questions.length === 0;

  return (
    <main ref={main}>
      <div className="scroller">
        <div className="log" role="log" aria-busy={isBusy || isLoading}>
          {/* One list, so that a queued message keeps its element when it is sent. */}
          {[
            ...messages.map((message) =>
              message.role === "user" ? (
                <UserMessage key={message.id} {...message} onEdit={isBusy ? undefined : chat.edit} />
              ) : (
                <Message
                  key={message.id}
                  message={message}
                  calls={chat.toolCalls.get(message)}
                  isStreaming={chat.streamingMessageIds.includes(message.id)}
                  isCutShort={chat.cutShortMessageIds.includes(message.id)}
                />
              ),
            ),
            ...queued.map(({ id, content }) => <UserMessage key={id} id={id} content={content} />),
          ]}
          {isWaiting && <div className="waiting" role="status" aria-label="Waiting for the agent" />}
          {canRegenerate && (
            <IconButton icon="retry" label="Regenerate" onClick={() => perform(chat.regenerate)} />
          )}
          <Trouble chat={chat} perform={perform} />
          {questions.map((question) => (
            <Approval
              key={question.id}
              question={question}
              onAnswer={(approved) => perform(() => chat.answer(question.id, { approved }))}
            />
          ))}
        </div>
        {isEmpty && !isWaiting && <Welcome onChoose={send} />}
      </div>
      <Composer chat={chat} draftKey={draftKey} onSend={send} onStop={() => perform(chat.stop)} />
    </main>
  );
}

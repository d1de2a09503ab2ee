import { fetchServerSentEvents, type UIMessage, useChat } from "@tanstack/ai-react";
import type { ReactNode } from "react";
import { createList, history, show } from "./page.js";

const List = createList<UIMessage>(({ parts }) =>
  parts.map((part) => (part.type === "text" ? part.content : "")).join(""),
);
const connection = fetchServerSentEvents("/agent");
const initialMessages = history.map(
  ({ id, role, text }): UIMessage => ({ id, role, parts: [{ type: "text", content: text }] }),
);

function Page(): ReactNode {
  const chat = useChat({ threadId: "thread", connection, initialMessages });
  return <List messages={chat.messages} isBusy={chat.isLoading} send={chat.sendMessage} />;
}

show(<Page />);

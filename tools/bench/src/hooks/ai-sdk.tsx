import { type UIMessage, useChat } from "@ai-sdk/react";
import type { ReactNode } from "react";
import { createList, history, show } from "./page.js";

const List = createList<UIMessage>(({ parts }) =>
  parts.map((part) => (part.type === "text" ? part.text : "")).join(""),
);
const messages = history.map(
  ({ id, role, text }): UIMessage => ({ id, role, parts: [{ type: "text", text }] }),
);
const throttle = Number(new URLSearchParams(location.search).get("throttle")) || undefined;

function Page(): ReactNode {
  const chat = useChat({ messages, throttle });
  const isBusy = chat.status !== "ready";
  return <List messages={chat.messages} isBusy={isBusy} send={(text) => chat.sendMessage({ text })} />;
}

show(<Page />);

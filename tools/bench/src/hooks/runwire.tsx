import { type Message, textOf } from "@runwire/client";
import { useThread } from "@runwire/client/react";
import type { ReactNode } from "react";
import { createList, history, show } from "./page.js";

const List = createList<Message>(textOf);
const messages = history.map(({ id, role, text }) => ({ id, role, content: text }));

function Page(): ReactNode {
  const chat = useThread({ url: "/agent", messages });
  return <List messages={chat.messages} isBusy={chat.isBusy} send={chat.send} />;
}

show(<Page />);

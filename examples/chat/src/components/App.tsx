import { useThread } from "@runwire/client/react";
import type { ReactNode } from "react";
import { changeDraft, draftOf, EMPTY } from "../draft.js";
import { newRoute, type Route, useRoute } from "../route.js";
import { Calendar } from "./Calendar.js";
import { Conversation } from "./Conversation.js";
import { IconButton } from "./Icon.js";
import { AGENT, Sidebar } from "./Sidebar.js";

/** What the server knows of a visit, and hands to the page so that both render the same. */
export interface Visit {
  user: string;
  route: Route;
}

const localTime = {
  name: "get_local_time",
  description: "The user's clock and time zone",
  execute: () => ({ now: new Date(), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }),
};

export function App({ user, route: first }: Visit): ReactNode {
  const [route, go] = useRoute(first);
  const chat = useThread({ ...AGENT, id: route.id, durable: true, tools: [localTime] });
  const draftKey = `${user}/${route.isNew ? "new" : route.id}`;

  /** With its first message a conversation gets its address. A draft remains if that was a suggestion. */
  function onSend(): void {
    if (!route.isNew) return;
    changeDraft(`${user}/${route.id}`, draftOf(draftKey));
    changeDraft(draftKey, EMPTY);
    go({ id: route.id, isNew: false });
  }

  return (
    <div className="app">
      <Sidebar user={user} currentId={route.id} go={go} />
      <header>
        <IconButton icon="menu" label="Conversations" popoverTarget="conversations" />
        <img src="/icon.svg" alt="" width={28} height={28} />
        <h1>
          Runwire <span>scheduling demo</span>
        </h1>
        <IconButton icon="plus" label="New chat" onClick={() => go(newRoute())} />
        <IconButton icon="calendar" label="Calendar" popoverTarget="calendar" />
      </header>
      <Conversation key={route.id} chat={chat} isNew={route.isNew} draftKey={draftKey} onSend={onSend} />
      <Calendar chat={chat} />
    </div>
  );
}

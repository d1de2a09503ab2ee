// A page with the hook and nothing else. A test drives it through `chat`.
import { useThread } from "@runwire/client/react";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

function Page() {
  Object.assign(globalThis, { chat: useThread({ url: "/agent", storageKey: "chat" }) });
  return null;
}

createRoot(document.body).render(createElement(Page));

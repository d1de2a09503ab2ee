// A page that Next.js prerenders. With `cacheComponents`, the build fails if a render reads chance or the clock.
"use client";
import { textOf } from "@runwire/client";
import { useThread, useThreads } from "@runwire/client/react";

export default function Page() {
  const chat = useThread({ url: "/agent", durable: true, storageKey: "chat" });
  const unsaved = useThread({ url: "/agent" });
  const { threads } = useThreads({ url: "/agent" });
  return (
    <>
      <p data-ids={`${chat.id} ${unsaved.id}`}>{`${threads.length} threads`}</p>
      <main>{chat.messages.map(textOf).join("|")}</main>
      <button type="button" disabled={chat.isLoading} onClick={() => chat.send("Write")}>
        Send
      </button>
    </>
  );
}

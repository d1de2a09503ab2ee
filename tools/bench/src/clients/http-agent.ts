// Bundled twice: as it stands, and with this import replaced by @runwire/compat.
import { HttpAgent } from "@ag-ui/client";
import type { Message } from "@runwire/protocol";
import { AGENT_URL, type Open, transcriptOf } from "./client.js";

export const open: Open = (history) => {
  const initialMessages = history as HttpAgent["messages"];
  const agent = new HttpAgent({ url: AGENT_URL, threadId: "thread", initialMessages });
  let seenMessages: readonly unknown[] = [];
  let seenState: unknown;
  agent.subscribe({
    onMessagesChanged({ messages }): void {
      seenMessages = messages;
    },
    onStateChanged({ state }): void {
      seenState = state;
    },
  });
  return {
    run: () => agent.runAgent({ runId: "run" }),
    result: () => ({ transcript: transcriptOf(seenMessages as Message[]), state: seenState }),
  };
};

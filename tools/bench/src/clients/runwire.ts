// Our `Thread`, with a subscriber that takes a snapshot at every change, as a page would.
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { AGENT_URL, type Open, type Result, transcriptOf } from "./client.js";

export const open: Open = (messages) => {
  const diagnostics: string[] = [];
  const thread = new Thread({
    url: AGENT_URL,
    id: "thread",
    messages,
    // This only offers it. The response's content type decides, so one module serves both encodings.
    encoding: protobuf,
    // The thread would catch an error thrown from here, so `result` does the refusing.
    onDiagnostic: ({ message }) => diagnostics.push(message),
  });
  let seen = thread.getSnapshot();
  thread.subscribe(() => {
    seen = thread.getSnapshot();
  });
  return {
    run: () => thread.run({ runId: "run" }),
    result(): Result {
      if (diagnostics.length > 0) throw new Error(`A workload must draw no diagnostic: ${diagnostics[0]}`);
      return { transcript: transcriptOf(seen.messages), state: seen.state };
    },
  };
};

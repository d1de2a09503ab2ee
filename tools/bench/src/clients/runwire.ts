import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { AGENT_URL, type Open, transcriptOf } from "./client.js";

export const open: Open = (messages) => {
  const thread = new Thread({
    url: AGENT_URL,
    id: "thread",
    messages,
    encoding: protobuf,
    onDiagnostic({ message }): void {
      throw new Error(`A workload must draw no diagnostic: ${message}`);
    },
  });
  let seen = thread.getSnapshot();
  thread.subscribe(() => {
    seen = thread.getSnapshot();
  });
  return {
    run: () => thread.run({ runId: "run" }),
    result: () => ({ transcript: transcriptOf(seen.messages), state: seen.state }),
  };
};

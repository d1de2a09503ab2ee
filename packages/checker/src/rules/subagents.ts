import { quote } from "@runwire/protocol/stream";
import { FORGOT, Recent } from "./recent.js";
import type { Scene, Watcher } from "./watcher.js";

/** Each suspicion holds an excerpt, and all are one finding. */
const MAX_SUSPECTS = 1000;

/** Whether a tag is announced, and used only while its invocation runs. */
export function watchSubagents(scene: Scene): Watcher {
  const newTable = (): Recent<"announced" | "ended"> => new Recent(() => scene.note(FORGOT));
  let tags = newTable();
  /** Tags in use with no announcement so far. Only the end of the run shows whether it is late or missing. */
  const unannounced = new Map<string, () => void>();

  function endRun(): void {
    for (const confirm of unannounced.values()) confirm();
    unannounced.clear();
    tags = newTable();
  }

  return {
    event(event): void {
      if (event.type === "RUN_STARTED") endRun();
      const tag = "subagentRunId" in event ? event.subagentRunId : undefined;
      if (tag === undefined || scene.isDamaged("subagentRunId")) return;
      scene.judged("SUB-1", "SUB-3");
      const path = "/subagentRunId";
      const state = tags.get(tag);

      if (event.type === "SUBAGENT_STARTED") {
        scene.judged("SUB-4");
        tags.set(tag, "announced");
        if (!unannounced.delete(tag)) return;
        const message = `Subagent ${quote(tag)} is announced after events that carry its tag.`;
        scene.breach({
          rule: "SUB-4",
          cause: "late",
          message,
          fix: "Send SUBAGENT_STARTED before any event of the subagent.",
          path,
        });
      } else if (event.type === "SUBAGENT_FINISHED" || event.type === "SUBAGENT_ERROR") {
        // With no announcement, the verifier has reported this event.
        unannounced.delete(tag);
        tags.set(tag, "ended");
      } else if (state === "ended" && /_START(ED)?$/.test(event.type)) {
        const message = `The tag ${quote(tag)} starts something new after its invocation has ended.`;
        const fix = "Give each invocation its own subagentRunId, and end it after its last event.";
        scene.breach({ rule: "SUB-1", cause: "reused", message, fix, path });
        tags.set(tag, "announced");
      } else if (!state && !tags.hasForgotten && !unannounced.has(tag) && unannounced.size < MAX_SUSPECTS) {
        const message = `The tag ${quote(tag)} is used, and the run never announces it.`;
        const fix = "Send SUBAGENT_STARTED first, and SUBAGENT_FINISHED when the subagent is done.";
        unannounced.set(tag, scene.suspect({ rule: "SUB-3", cause: "unannounced", message, fix, path }));
      }
    },
    end: endRun,
  };
}

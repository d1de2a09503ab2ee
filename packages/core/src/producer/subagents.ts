// A tag is announced before it is used (SUB-3, SUB-4), and names one invocation, so it ends with that (SUB-1).

import { familyOf, roleOf } from "@runwire/protocol/internal";
import type { ExpandedEvent } from "../stream/expand.js";
import { quote } from "../stream/problem.js";
import type { Scene, Topic } from "./scene.js";

/** Each suspicion holds an excerpt, and all are one finding. */
const MAX_SUSPECTS = 1000;
const path = "/subagentRunId";

export function subagentRules(scene: Scene): Topic {
  let tags = scene.table<"announced" | "ended">();
  /** Tags in use with no announcement so far. Only the end of the run shows whether it is late or missing. */
  const unannounced = new Map<string, { isLate(): void; isMissing(): void }>();

  function tagOf(event: ExpandedEvent): string | undefined {
    return "subagentRunId" in event && !scene.isDamaged("subagentRunId") ? event.subagentRunId : undefined;
  }

  function suspect(tag: string): void {
    const fix = "Send SUBAGENT_STARTED first, and SUBAGENT_FINISHED when the subagent is done.";
    const late = `The tag ${quote(tag)} is used before it is announced.`;
    const missing = `The tag ${quote(tag)} is used, and the run never announces it.`;
    // The writer throws from the first of these, so nothing is kept of an event that it refuses.
    unannounced.set(tag, {
      isLate: scene.suspect({ rule: "SUB-4", code: "not-open", cause: "late", message: late, fix, path }),
      isMissing: scene.suspect({ rule: "SUB-3", cause: "unannounced", message: missing, fix, path }),
    });
  }

  function checkTag(event: ExpandedEvent): void {
    const tag = tagOf(event);
    if (tag === undefined) return;
    scene.judged("SUB-1", "SUB-3");
    // The order of a subagent's own events is the verifier's to judge.
    if (familyOf(event.type) === "subagent") return;
    const state = tags.get(tag);
    if (!state && !tags.hasForgotten && !unannounced.has(tag) && unannounced.size < MAX_SUSPECTS)
      suspect(tag);
    // What a failed subagent left open must still be closed before the run can finish.
    if (state !== "ended" || roleOf(event.type) === "closes") return;
    const message = `${event.type} has the tag ${quote(tag)}, whose invocation has ended.`;
    const fix = "Give each invocation its own subagentRunId, and end it after its last event.";
    scene.breach({ rule: "SUB-1", code: "subagent-reused", cause: "reused", message, fix, path });
  }

  function recordOwnEvent(event: ExpandedEvent): void {
    const tag = tagOf(event);
    if (tag === undefined) return;
    const isAnnouncement = event.type === "SUBAGENT_STARTED";
    if (isAnnouncement) {
      scene.judged("SUB-4");
      unannounced.get(tag)?.isLate();
    }
    // An end with no announcement has been reported by the verifier.
    unannounced.delete(tag);
    tags.set(tag, isAnnouncement ? "announced" : "ended");
  }

  function endRun(): void {
    for (const { isMissing } of unannounced.values()) isMissing();
    unannounced.clear();
    tags = scene.table();
  }

  return {
    check: { any: checkTag },
    record: {
      RUN_STARTED: endRun,
      SUBAGENT_STARTED: recordOwnEvent,
      SUBAGENT_FINISHED: recordOwnEvent,
      SUBAGENT_ERROR: recordOwnEvent,
    },
    end: endRun,
  };
}

// An assistant message holds only text, so whatever else an agent produces reaches the client as an activity.

import { randomId } from "@runwire/core";
import type { DataSource, UrlSource } from "@runwire/protocol";
import type { Run } from "@runwire/server";

/** The content of each activity, by its `activityType`. */
export interface Activities {
  "runwire.file": { source: DataSource | UrlSource; filename?: string };
  "runwire.data": { data: unknown };
  "runwire.source": { title?: string; url?: string };
  "runwire.status": { text: string };
  "runwire.skipped-attachment": { messageId: string; index: number; filename?: string; reason: string };
}

/** Showing another under the same `messageId` replaces the first. */
export function showActivity<Type extends keyof Activities>(
  run: Run,
  activityType: Type,
  content: Activities[Type],
  messageId: string = randomId(),
): Promise<void> {
  return run.emit({ type: "ACTIVITY_SNAPSHOT", messageId, activityType, content });
}

// Helpers for a message's content and metadata, and for the activities that a snapshot speaks for.

import { isObject } from "@runwire/core";
import { authoritativeActivityTypes as readTypes } from "@runwire/core/fold";
import type { ContentPart, MessagesSnapshotEvent, Metadata } from "../types/index.js";

type Content = string | ContentPart[] | undefined;

export const AGUI_METADATA_KEY = "ag-ui";
export const ACTIVITY_HISTORY_METADATA = "@ag-ui/client";

/** The text parts, joined with nothing between. */
export function contentToText(content: Content): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

export function contentHasMedia(content: Content): boolean {
  return Array.isArray(content) && content.some((part) => part.type !== "text");
}

export function mergeMetadata(
  earlier: Metadata | undefined,
  later: Metadata | undefined,
): Metadata | undefined {
  return later ? { ...earlier, ...later } : earlier;
}

/** The activity types that a snapshot speaks for: `null` is all, and `undefined` is no declaration (SNAP-4). */
export function authoritativeActivityTypes(event: MessagesSnapshotEvent): string[] | null | undefined {
  return readTypes(event) as string[] | null | undefined;
}

/** The snapshot, speaking for these activity types too. Call it before adding their messages. */
export function withAuthoritativeActivityTypes(
  event: MessagesSnapshotEvent,
  types: readonly string[],
): MessagesSnapshotEvent {
  const declared = readTypes(event);
  // With no declaration, a snapshot that holds any activity speaks for all of them.
  const speaksForAll =
    declared === null || (!declared && event.messages.some(({ role }) => role === "activity"));
  const held: unknown = event.metadata?.[ACTIVITY_HISTORY_METADATA];
  const scope = {
    ...(isObject(held) && held),
    authoritativeActivityTypes: speaksForAll ? null : [...new Set([...(declared ?? []), ...types])],
  };
  return { ...event, metadata: { ...event.metadata, [ACTIVITY_HISTORY_METADATA]: scope } };
}

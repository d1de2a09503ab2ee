// Whether a fixture lies within what a lane says that it implements.
import { EventType } from "@runwire/protocol";
import type { Fixture } from "./fixture.js";
import type { LaneInfo } from "./lane.js";
import { isRecord } from "./match.js";

/** What a fixture or a lane that names no version is taken for. */
const FIRST_VERSION = "1.0";

/** Whether a lane speaks this version. Versions are compared as numbers, so 1.10 is newer than 1.9 (VER-2). */
export function speaks(
  { protocolVersion = FIRST_VERSION }: LaneInfo,
  version: string = FIRST_VERSION,
): boolean {
  return version.localeCompare(protocolVersion, "en", { numeric: true }) <= 0;
}

/** The keys of the fixture's set-up that the lane cannot act on. */
function unsupportedKeys(fixture: Fixture, lane: LaneInfo): string[] {
  const parts = [fixture.client, fixture.input, ...(fixture.before ?? []).map((run) => run.input)];
  const needed = new Set(parts.flatMap((part) => Object.keys(part ?? {})));
  if (fixture.before?.length) needed.add("before");
  return [...needed].filter((key) => key !== "threadId" && key !== "runId" && !lane.supports?.includes(key));
}

/** A retired `THINKING_*` event is translated for every peer, so it needs its successor (VER-11). */
function withSuccessors(text: string): string {
  return text.replaceAll("THINKING_TEXT_", "REASONING_").replaceAll("THINKING_", "REASONING_");
}

function typeOf(event: unknown): string {
  return isRecord(event) && typeof event.type === "string" ? withSuccessors(event.type) : "";
}

/** Only the protocol's own types count: every client has to cope with one that it does not know (PROC-2). */
function unimplementedTypes({ before = [], stream, response }: Fixture, lane: LaneInfo): string[] {
  const { eventTypes } = lane;
  if (!eventTypes) return [];
  const reads = response?.reads ?? [];
  const framed = reads.flatMap((read) => (isRecord(read) && "event" in read ? [read.event] : []));
  const sent = new Set([...before.flatMap((run) => run.stream), ...stream, ...framed].map(typeOf));
  // A body that is given as text need not parse, so it is searched.
  const text = withSuccessors(reads.filter((read) => typeof read === "string").join(""));
  return Object.values(EventType).filter(
    (type) => !eventTypes.includes(type) && (sent.has(type) || text.includes(`"${type}"`)),
  );
}

/** Why the lane is not asked to run this fixture, or `undefined` if it is. */
export function outOfScope(fixture: Fixture, lane: LaneInfo): { reason: string; gist?: string } | undefined {
  if (!speaks(lane, fixture.since)) {
    const reason = `the lane speaks ${lane.protocolVersion ?? FIRST_VERSION}, and the fixture applies from ${fixture.since}`;
    return { reason, gist: "they apply from a newer version than the lane speaks" };
  }
  const keys = unsupportedKeys(fixture, lane);
  if (keys.includes("maxProtocolVersion")) return { reason: "the lane has no era shims" };
  if (keys.length > 0) {
    const reason = `the lane does not support ${keys.join(", ")}`;
    return { reason, gist: "the lane does not support their set-up" };
  }
  const types = unimplementedTypes(fixture, lane);
  if (types.length === 0) return undefined;
  const reason = `the lane does not implement ${types.join(", ")}`;
  return { reason, gist: "the lane does not implement their events" };
}

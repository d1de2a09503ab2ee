// What is notable about a case, as a set of words. Shrinking leaves only what a disagreement needs, so two shrunk
// cases are of one shape if one has every trait of the other.
import { FAMILIES } from "@runwire/protocol/internal";
import { isRecord } from "../match.js";
import { type Case, isTerminal, streamsOf, typeOf } from "./case.js";
import { clashesOf } from "./clashes.js";
import { bothReject, type Witnessed } from "./compare.js";
import { chunkFamilyOf, chunkFieldOf, ITEMS } from "./items.js";
import { type EventShapes, fits, type Site, sitesOf, undeclaredIn } from "./shape.js";

/** Events that a legal stream needs around others, or that only set the scene. */
const SCENERY: readonly string[] = [
  "RUN_STARTED",
  "RUN_FINISHED",
  "STATE_SNAPSHOT",
  "THINKING_END",
  "THINKING_TEXT_MESSAGE_END",
  FAMILIES["reasoning span"].closes,
  ...Object.values(ITEMS).map(({ closes }) => closes),
];

/** Pointers that patch libraries are known to read wrongly, whatever the operation. The first that fits counts. */
const ODD_POINTERS: [pattern: RegExp, trait: string][] = [
  [/\/__proto__(\/|$)/, "a pointer names __proto__"],
  [/\/(length|toString|constructor)(\/|$)/, "a pointer names an inherited member"],
  [/\/0\d+(\/|$)/, "a pointer has an index with a leading zero"],
  [/\/(\/|$)/, "a pointer has an empty key"],
  [/^$/, "a pointer is the root"],
];

/** A chunk counts as the events that it stands for, so that one cause is one shape in either form. */
function typesOf(event: unknown): string[] {
  // A fault in applying patches to the state is the same fault in an activity.
  if (typeOf(event) === "STATE_DELTA") return ["a patch"];
  if (typeOf(event) === "ACTIVITY_DELTA") return ["a patch", "ACTIVITY_DELTA"];
  const family = chunkFamilyOf(typeOf(event));
  if (family === undefined || !isRecord(event)) return [typeOf(event)];
  const opens = (event.messageId ?? event.toolCallId) !== undefined;
  return [...(opens ? [family.opens] : []), ...(event.delta === undefined ? [] : [family.continues])];
}

function traitOf({ holder, key, shape, isRequired, path: fullPath }: Site): string | undefined {
  // A patch is the same thing in a state and in an activity, and so is a message wherever it is listed.
  const path = fullPath
    .replace(/^(STATE_DELTA\.delta|ACTIVITY_DELTA\.patch)\./, "patch.")
    .replace(/^.*\.messages\./, "message.")
    .replace(/^\w+/, (type) => chunkFamilyOf(type)?.opens ?? type);
  const value = holder[key];
  if (value === undefined) return isRequired ? `${path} is missing` : undefined;
  if (!fits(value, shape)) {
    if (value === null) return `${path} is null`;
    return shape.kind === "choice" && typeof value === "string"
      ? `${path} is unknown`
      : `${path} is malformed`;
  }
  if (path === "patch.path" || path === "patch.from")
    return ODD_POINTERS.find(([pattern]) => pattern.test(String(value)))?.[1];
  if (path === "patch.op" || path === "message.role") return `${path} is ${value}`;
  const isPartOfChunk = ["messageId", "toolCallId", "toolCallName", "delta"].includes(chunkFieldOf(fullPath));
  return isRequired || isPartOfChunk ? undefined : path;
}

/** A stream that is rejected or cut may have its snapshot undone (SNAP-6). */
function mayUndoSnapshot({ sent, divergence }: Witnessed): boolean {
  const hasSnapshot = (events: unknown[]): boolean => events.map(typeOf).includes("MESSAGES_SNAPSHOT");
  const cut = (sent.before ?? []).filter(({ stream }) => !isTerminal(stream.at(-1)));
  return (
    (bothReject(divergence) && hasSnapshot(sent.stream)) || cut.some(({ stream }) => hasSnapshot(stream))
  );
}

function patchesScalar({ stream }: Case): boolean {
  const before = stream.slice(0, Math.max(0, stream.map(typeOf).lastIndexOf("STATE_DELTA")));
  const last = before.findLast((event) => typeOf(event) === "STATE_SNAPSHOT");
  return isRecord(last) && ["string", "number", "boolean"].includes(typeof last.snapshot);
}

/** What changes how a whole stream is read, such as a clash of ids or a setting. */
function circumstancesOf(witnessed: Witnessed): string[] {
  const { sent } = witnessed;
  const settings = Object.entries(sent.client ?? {}).map(
    ([key, value]) => `${key} is ${JSON.stringify(value)}`,
  );
  return [
    ...clashesOf(sent),
    ...settings,
    ...(mayUndoSnapshot(witnessed) ? ["a snapshot in a rejected stream"] : []),
    ...(patchesScalar(sent) ? ["a patch to a scalar"] : []),
  ];
}

export function traitsOf(witnessed: Witnessed, shapes: EventShapes): Set<string> {
  const { sent } = witnessed;
  const history = sent.input?.messages ? [{ type: "MESSAGES_SNAPSHOT", messages: sent.input.messages }] : [];
  const events = streamsOf(sent).flat();
  const traits = new Set(circumstancesOf(witnessed));
  const types = events.flatMap(typesOf);
  for (const type of types) {
    if (!SCENERY.includes(type)) traits.add(traits.has(type) ? `${type} again` : type);
  }
  const countOf = (wanted: string): number => types.filter((type) => type === wanted).length;
  for (const { opens, closes } of Object.values(ITEMS)) {
    if (countOf(closes) > countOf(opens)) traits.add(`a stray ${closes}`);
  }
  for (const event of [...history, ...events]) {
    const sites = sitesOf(event, shapes);
    for (const trait of sites.map(traitOf)) if (trait) traits.add(trait);
    // A listed call or result counts as a streamed one too, so that one fixture explains both forms.
    if (traits.has("message.toolCalls")) traits.add("TOOL_CALL_START");
    if (traits.has("message.role is tool")) traits.add("TOOL_CALL_RESULT");
    if (undeclaredIn(sites).length > 0) traits.add("an unknown property");
  }
  if (sent.before) traits.add("an earlier request");
  if (!isTerminal(sent.stream.at(-1))) traits.add("no terminal event at the end");
  return traits;
}

/**
 * The shape of a shrunk case. If it could not do without one of those circumstances or an odd pointer, that is the
 * cause, and its other traits only show it.
 */
export function essenceOf(witnessed: Witnessed, shapes: EventShapes): Set<string> {
  const traits = traitsOf(witnessed, shapes);
  const pointers = ODD_POINTERS.map(([, trait]) => trait).filter((trait) => traits.has(trait));
  const causes = new Set([...circumstancesOf(witnessed), ...pointers]);
  return causes.size > 0 ? causes : traits;
}

export function hasAll(traits: ReadonlySet<string>, wanted: ReadonlySet<string>): boolean {
  return [...wanted].every((trait) => traits.has(trait));
}

// What is notable about a case, as a set of words. Shrinking leaves only what a disagreement needs, so two shrunk
// cases are of one shape if one has every trait of the other.
import { FAMILIES } from "@runwire/protocol/lifecycle";
import { isRecord } from "../match.js";
import { type Case, isTerminal, streamsOf, typeOf } from "./case.js";
import { clashesOf } from "./clashes.js";
import { chunkFamilyOf, chunkFieldOf, ITEMS } from "./items.js";
import { type EventShapes, fits, type Site, sitesOf } from "./shape.js";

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

/** What every JavaScript object or array has without holding it. */
const INHERITED = /\/(length|toString|constructor|__proto__)(?=\/|$)/;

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
  if (path === "patch.path" || path === "patch.from") {
    if (value === "") return `${path} is the root`;
    return INHERITED.test(String(value)) ? "a pointer names an inherited member" : undefined;
  }
  if (path === "patch.op" || path === "message.role") return `${path} is ${value}`;
  const isPartOfChunk = ["messageId", "toolCallId", "toolCallName", "delta"].includes(chunkFieldOf(fullPath));
  return isRequired || isPartOfChunk ? undefined : path;
}

export function traitsOf(sent: Case, shapes: EventShapes): Set<string> {
  const history = sent.input?.messages ? [{ type: "MESSAGES_SNAPSHOT", messages: sent.input.messages }] : [];
  const events = streamsOf(sent).flat();
  const traits = clashesOf(sent);
  for (const type of events.flatMap(typesOf)) {
    if (!SCENERY.includes(type)) traits.add(traits.has(type) ? `${type} again` : type);
  }
  for (const event of [...history, ...events]) {
    const sites = sitesOf(event, shapes);
    for (const trait of sites.map(traitOf)) if (trait) traits.add(trait);
    const isDeclared = (holder: object, key: string): boolean =>
      sites.some((site) => site.holder === holder && site.key === key);
    const holders = new Set(sites.map(({ holder }) => holder));
    if ([...holders].some((holder) => Object.keys(holder).some((key) => !isDeclared(holder, key))))
      traits.add("an unknown property");
  }
  for (const [key, value] of Object.entries(sent.client ?? {}))
    traits.add(`${key} is ${JSON.stringify(value)}`);
  if (sent.before) traits.add("an earlier request");
  if (!isTerminal(sent.stream.at(-1))) traits.add("no terminal event at the end");
  return traits;
}

/** The traits of a shrunk case. If it could not do without a clash of ids, the rest only shows the clash. */
export function essenceOf(sent: Case, shapes: EventShapes): Set<string> {
  const clashes = clashesOf(sent);
  return clashes.size > 0 ? clashes : traitsOf(sent, shapes);
}

export function hasAll(traits: ReadonlySet<string>, wanted: ReadonlySet<string>): boolean {
  return [...wanted].every((trait) => traits.has(trait));
}

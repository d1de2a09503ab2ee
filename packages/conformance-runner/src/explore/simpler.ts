// The ways to make a case simpler. Each pass lists its candidates with the boldest first.
import { familyOf, roleOf } from "@runwire/protocol/internal";
import { isRecord } from "../match.js";
import { type Case, copyOf, ERAS, isTerminal, type Json, streamsOf, tidy, typeOf } from "./case.js";
import { patched } from "./patches.js";
import { type EventShapes, fits, type Site, sitesOf, undeclaredIn } from "./shape.js";

export type Pass = (current: Case, shapes: EventShapes) => Iterable<Case>;

/** Beyond this many events, to try every pair of them costs more than it saves. */
const FEW_EVENTS = 10;
/** A stream that is longer than this is worth an ending that reads less naturally. */
const SHORT_ENOUGH = 6;

const ID_KEYS = ["messageId", "toolCallId", "stepName", "subagentRunId", "runId"];

function edited(current: Case, edit: (copy: Case) => void): Case {
  const copy = copyOf(current);
  edit(copy);
  return tidy(copy);
}

/** A pass that makes its change to the stream of each request in turn. */
function perStream(variants: (events: unknown[]) => Iterable<unknown[]>): Pass {
  return function* (current) {
    for (const [index, events] of streamsOf(current).entries()) {
      for (const stream of variants(events)) {
        const before = current.before?.map((run, at) => (at === index ? { ...run, stream } : run));
        yield tidy({ ...current, before, stream: events === current.stream ? stream : current.stream });
      }
    }
  };
}

function afterStart(events: unknown[], event: Json): unknown[] {
  return events.toSpliced(typeOf(events[0]) === "RUN_STARTED" ? 1 : 0, 0, event);
}

/** Drops the set-up, or says the same in the stream, so that the stream alone shows the disagreement. */
function* setUp(current: Case): Iterable<Case> {
  const { client = {}, input = {}, before = [], stream } = current;
  const without = (key: string): Case => ({ ...current, input: { ...input, [key]: undefined } });
  yield { stream };
  if (before.length > 0) {
    const fresh = { ...current, input: { ...input, resume: undefined, restore: undefined }, before: [] };
    yield tidy(fresh);
    yield tidy({ ...fresh, stream: streamsOf(current).flat() });
    yield tidy({ ...fresh, stream: before.flatMap((run) => run.stream) });
  }
  for (const key of Object.keys(client)) yield tidy({ ...current, client: { ...client, [key]: undefined } });
  if (client.maxProtocolVersion !== undefined) {
    for (const era of ERAS.slice(ERAS.indexOf(client.maxProtocolVersion) + 1).reverse())
      yield { ...current, client: { ...client, maxProtocolVersion: era } };
  }
  for (const key of Object.keys(input)) yield tidy(without(key));
  if (input.state !== undefined) {
    yield tidy({
      ...without("state"),
      stream: afterStart(stream, { type: "STATE_SNAPSHOT", snapshot: input.state }),
    });
  }
  if (input.messages !== undefined) {
    const snapshot = { type: "MESSAGES_SNAPSHOT", messages: input.messages };
    yield tidy({ ...without("messages"), stream: afterStart(stream, snapshot) });
  }
}

/** A run's first or last event in its plainest form. If it had a defect, that was in the way and is now gone. */
const plainFrames: Pass = perStream(function* (events) {
  for (const [index, event] of events.entries()) {
    const type = typeOf(event);
    if (type === "RUN_ERROR") yield events.with(index, { type, message: "a" });
    else if (type === "RUN_STARTED" || type === "RUN_FINISHED")
      yield events.with(index, { type, threadId: "t1", runId: "r1" });
  }
});

/** An echoed input that only brings messages says the same as a snapshot, which is easier to read. */
const echoAsSnapshot: Pass = perStream(function* (events) {
  for (const [index, event] of events.entries()) {
    if (!isRecord(event) || !isRecord(event.input)) continue;
    const snapshot = { type: "MESSAGES_SNAPSHOT", messages: event.input.messages };
    yield events.toSpliced(index, 1, { ...event, input: undefined }, snapshot);
  }
});

/** Events that stand or fall together: a whole run, a family, or all that name one id. */
const groups: Pass = perStream(function* (events) {
  const starts = events.flatMap((event, index) => (typeOf(event) === "RUN_STARTED" ? index : []));
  for (const start of starts.filter((index) => index > 0)) {
    yield events.slice(0, start);
    yield events.slice(start);
  }
  // An event of no family, such as CUSTOM, stands with the others of its type.
  const groupOf = (event: unknown): string => familyOf(typeOf(event)) ?? typeOf(event);
  for (const group of new Set(events.map(groupOf))) {
    if (group !== "run") yield events.filter((event) => groupOf(event) !== group);
  }
  for (const key of ID_KEYS) {
    const idOf = (event: unknown): unknown => (isRecord(event) ? event[key] : undefined);
    for (const id of new Set(events.map(idOf))) {
      if (id !== undefined) yield events.filter((event) => idOf(event) !== id);
    }
  }
});

/** Stretches of events, from half of the stream down to a single one. */
const stretches: Pass = perStream(function* (events) {
  for (let size = Math.floor(events.length / 2); size > 2; size = Math.floor(size / 2)) {
    for (let start = 1; start + size < events.length; start += size) yield events.toSpliced(start, size);
  }
  for (let index = events.length - 1; index >= 0; index--) yield events.toSpliced(index, 1);
});

/** Two events that need each other, such as a START and its END, or the seam between two runs. */
const pairs: Pass = perStream(function* (events) {
  const familyOf = (event: unknown): string => typeOf(event).replace(/_[A-Z]+$/, "");
  for (let first = 0; first < events.length; first++) {
    for (let second = first + 1; second < events.length; second++) {
      const isKin = familyOf(events[first]) === familyOf(events[second]);
      const isNear = second === first + 1 || events.length <= FEW_EVENTS;
      if (isKin && isNear) yield events.toSpliced(second, 1).toSpliced(first, 1);
    }
  }
});

/** For each kind of delta: its snapshot, and the keys of the document and of the patch. */
const PATCHED: Record<string, [snapshot: string, document: string, patch: string]> = {
  STATE_DELTA: ["STATE_SNAPSHOT", "snapshot", "delta"],
  ACTIVITY_DELTA: ["ACTIVITY_SNAPSHOT", "content", "patch"],
};

/** Applies operations that only prepare the ground to the snapshot before them, or joins two patches. */
const foldedPatches: Pass = perStream(function* (events) {
  for (const [index, delta] of events.entries()) {
    const keys = PATCHED[typeOf(delta)];
    if (!keys || !isRecord(delta)) continue;
    const [snapshot, document, patch] = keys;
    const operations = delta[patch];
    const at = events.findLastIndex(
      (event, other) =>
        other < index &&
        [snapshot, typeOf(delta)].includes(typeOf(event)) &&
        (event as Json).messageId === delta.messageId,
    );
    const earlier = events[at] as Json | undefined;
    if (!earlier || !Array.isArray(operations)) continue;
    if (earlier.type === snapshot && earlier[document] !== undefined) {
      const after = (count: number): Json => ({
        ...earlier,
        [document]: patched(earlier[document], operations.slice(0, count)),
      });
      yield events.with(at, after(operations.length)).toSpliced(index, 1);
      if (operations.length > 1)
        yield events.with(at, after(1)).with(index, { ...delta, [patch]: operations.slice(1) });
    } else if (Array.isArray(earlier[patch])) {
      yield events.with(index, { ...delta, [patch]: [...earlier[patch], ...operations] }).toSpliced(at, 1);
    }
  }
});

/** `RUN_ERROR` closes everything (RUN-2), so the events that only tidy up before the end can go. */
const abruptEnding: Pass = perStream(function* (events) {
  if (events.length <= SHORT_ENOUGH) return;
  for (const [index, event] of events.entries()) {
    if (!isTerminal(event) || roleOf(typeOf(events[index - 1])) !== "closes") continue;
    yield events.toSpliced(index - 1, 2, { type: "RUN_ERROR", message: "a" });
  }
});

/** The declared fields of every event, and of the messages that the thread starts from. */
function allSites(current: Case, shapes: EventShapes): Site[] {
  const history = { type: "MESSAGES_SNAPSHOT", messages: current.input?.messages };
  const inHistory = sitesOf(history, shapes).filter(({ holder }) => holder !== history);
  return [
    ...inHistory,
    ...streamsOf(current)
      .flat()
      .flatMap((event) => sitesOf(event, shapes)),
  ];
}

function isDroppable({ isRequired, holder, key }: Site): boolean {
  return !isRequired && holder[key] !== undefined;
}

/** The names of the optional fields that a case has and can do without. */
function optionalNames(current: Case, shapes: EventShapes): string[] {
  const names = new Set(
    allSites(current, shapes)
      .filter(isDroppable)
      .map(({ key }) => key),
  );
  // A chunk's id and its call's name are optional to the schema, but the first chunk needs them (CHUNK-4).
  return [...names].filter((name) => !["messageId", "toolCallId", "toolCallName"].includes(name));
}

/** The case without the optional fields of these names, or by default without any. */
export function withoutOptional(
  current: Case,
  shapes: EventShapes,
  names: string[] = optionalNames(current, shapes),
): Case {
  return edited(current, (copy) => {
    for (const site of allSites(copy, shapes)) {
      if (isDroppable(site) && names.includes(site.key)) delete site.holder[site.key];
    }
  });
}

/** Optional fields by name, everywhere at once: a tag that goes from one event must often go from all. */
function* optionalFields(current: Case, shapes: EventShapes): Iterable<Case> {
  const names = optionalNames(current, shapes);
  for (let size = names.length; size > 0; size = Math.floor(size / 2)) {
    for (let start = 0; start < names.length; start += size)
      yield withoutOptional(current, shapes, names.slice(start, start + size));
  }
}

/** Free-form data with one part fewer, or with one part plainer. */
function* smaller(value: unknown): Iterable<unknown> {
  if (typeof value !== "object" || value === null) {
    if (value !== 1) yield 1;
    if (typeof value === "string" && value.length > 1) yield "a";
    return;
  }
  const entries = Object.entries(value);
  const rebuilt = (kept: [string, unknown][]): unknown =>
    Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  yield 1;
  if (entries.length > 1) yield rebuilt([]);
  for (const index of entries.keys()) yield rebuilt(entries.toSpliced(index, 1));
  for (const [index, [key, inner]] of entries.entries()) {
    for (const less of smaller(inner)) yield rebuilt(entries.with(index, [key, less]));
  }
}

/** What could stand in a field instead. A value that is of the field's shape stays so. */
function plainer(site: Site): unknown[] {
  const { shape, holder, key } = site;
  const value = holder[key];
  if (value === undefined) return [];
  const options: unknown[] = isDroppable(site) ? [undefined] : [];
  if (!fits(value, shape)) return options;
  if (shape.kind === "json") options.push(...smaller(value));
  else if (Array.isArray(value)) options.push("a", ...value.map((_, index) => value.toSpliced(index, 1)));
  else if (
    typeof value === "string" &&
    shape.kind !== "choice" &&
    !/^[\w/]{1,8}$/.test(value) &&
    !/^id$|Id$/.test(key)
  ) {
    options.push("a");
  }
  return options.filter((option) => option === undefined || fits(option, shape));
}

function* fields(current: Case, shapes: EventShapes): Iterable<Case> {
  yield edited(current, (copy) => {
    for (const { holder, key } of undeclaredIn(allSites(copy, shapes))) delete holder[key];
  });
  for (const index of current.input?.messages?.keys() ?? []) {
    yield edited(current, (copy) => copy.input?.messages?.splice(index, 1));
  }
  for (const [index, site] of allSites(current, shapes).entries()) {
    for (const value of plainer(site)) {
      yield edited(current, (copy) => {
        (allSites(copy, shapes)[index] as Site).holder[site.key] = value;
      });
    }
  }
}

/** Gives a listed message the plainest role, so that a fault which any message shows is one shape and not seven. */
const plainMessages: Pass = perStream(function* (events) {
  for (const [index, event] of events.entries()) {
    if (!isRecord(event) || !Array.isArray(event.messages)) continue;
    for (const [at, message] of event.messages.entries()) {
      if (!isRecord(message) || message.role === "assistant") continue;
      yield events.with(index, {
        ...event,
        messages: event.messages.with(at, { id: message.id, role: "assistant" }),
      });
    }
  }
});

/** Gives an odd id a plain name, everywhere at once. */
function* plainIds(current: Case, shapes: EventShapes): Iterable<Case> {
  const idSites = (of: Case): Site[] =>
    allSites(of, shapes).filter(({ key }) => /^id$|Id$|^stepName$/.test(key));
  const ids = [...new Set(idSites(current).map(({ holder, key }) => holder[key]))];
  const unused = ["x1", "x2", "x3", "x4"].find((name) => !ids.includes(name));
  for (const id of ids) {
    if (typeof id !== "string" || /^[a-z]+\d$/.test(id) || unused === undefined) continue;
    yield edited(current, (copy) => {
      for (const { holder, key } of idSites(copy)) if (holder[key] === id) holder[key] = unused;
    });
  }
}

/** In the order in which they are tried. The cheap passes that remove most come first. */
export const PASSES: readonly Pass[] = [
  setUp,
  groups,
  stretches,
  plainFrames,
  optionalFields,
  echoAsSnapshot,
  pairs,
  foldedPatches,
  fields,
  plainMessages,
  plainIds,
];

/** For a disagreement that needs a rejection, but no particular one: the same defect for all, as early as it can be. */
export const PLAIN_DEFECT: Pass = perStream(function* (events) {
  for (let length = 1; length <= events.length; length++) {
    const isAlreadyPlain = length === events.length && typeOf(events.at(-1)) === "RUN_ERROR";
    if (!isAlreadyPlain) yield [...events.slice(0, length), { type: "RUN_ERROR" }];
  }
});

/** For a crash: the shortest start of the stream, properly ended. Of a hang, that waits out just one timeout. */
export const EARLY_END: Pass = perStream(function* (events) {
  for (let length = 1; length < events.length; length++) {
    yield [...events.slice(0, length), { type: "RUN_ERROR", message: "a" }];
  }
});

/** Tried only when the others have nothing left to give. */
export const LAST_RESORT: Pass = abruptEnding;

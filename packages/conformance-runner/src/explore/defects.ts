// Puts one defect into a stream: in a field, in the order of events, or in whom an event belongs to. Some are
// fatal and some must be tolerated, and clients have to agree on which.
import { familyOf } from "@runwire/protocol/internal";
import { copyOf, type Json, typeOf } from "./case.js";
import { chunkFamilyOf, chunkFieldOf, type ItemFamily } from "./items.js";
import type { Producer } from "./producer.js";
import { fits, type ObjectShape, type Site, sitesOf } from "./shape.js";

type Defect = (events: Json[], producer: Producer) => void;

const WRONG_VALUES = [7, 0, -1, 1.5, 2 ** 53, true, false, "1", "", "a", "/~2", "/a~", [], ["a"], [null], {}];

/** A field that the schema declares, in one of the events. The event's own `type` is left to other defects. */
function siteIn(
  events: Json[],
  { random, shapes }: Producer,
  isWanted: (site: Site) => boolean,
): Site | undefined {
  const sites = events
    .flatMap((event) => sitesOf(event, shapes).filter((site) => site.holder !== event || site.key !== "type"))
    .filter(isWanted);
  // By name first, or the fields that every event has would draw most defects.
  const name = random.pick([...new Set(sites.map(({ key }) => key))]);
  return random.pick(sites.filter(({ key }) => key === name));
}

function inField(
  isWanted: (site: Site) => boolean,
  spoil: (site: Site, producer: Producer) => unknown,
): Defect {
  return (events, producer) => {
    const site = siteIn(events, producer, isWanted);
    if (site) site.holder[site.key] = spoil(site, producer);
  };
}

const anyField = (): boolean => true;
const isPresent = ({ holder, key }: Site): boolean => holder[key] !== undefined;
const wrongValue = ({ shape }: Site, { random }: Producer): unknown =>
  random.shuffled(WRONG_VALUES).find((value) => !fits(value, shape));

const FIELD_DEFECTS: Defect[] = [
  inField(
    ({ isRequired }) => isRequired,
    () => undefined,
  ),
  inField(anyField, () => null),
  inField(isPresent, () => null),
  inField(anyField, wrongValue),
  inField(isPresent, wrongValue),
  inField(
    ({ shape }) => shape.kind === "choice",
    () => "future",
  ),
  function unknownProperty(events, producer): void {
    const site = siteIn(events, producer, anyField);
    if (site)
      site.holder[producer.random.pick(["future", "future", "toString", "constructor"])] =
        producer.filler.values.json(1);
  },
];

/** Whether an event belongs to something that has an owner. A site's path begins with its event's type. */
function isOfAnItem(typeOrPath: string): boolean {
  const [type = ""] = typeOrPath.split(".");
  const family = familyOf(type);
  return family ? family !== "run" && family !== "state" : type === "REASONING_ENCRYPTED_VALUE";
}

const OWNER_DEFECTS: Defect[] = [
  inField(
    ({ key, path }) => key === "subagentRunId" && isOfAnItem(path),
    (site, { ids, random }) =>
      isPresent(site) && random.chance(0.3) ? undefined : ids.reference("subagent"),
  ),
  inField(
    ({ key, path }) => key === "subagentRunId" && isOfAnItem(path),
    () => "s9",
  ),
  inField(
    (site) => /Id$/.test(site.key) && isPresent(site) && isOfAnItem(site.path),
    (_, { ids }) => ids.any(),
  ),
  // A later chunk that contradicts the first, or a first one that lacks what it needs (CHUNK-4, CHUNK-5).
  inField(
    ({ path }) => /^(role|name|toolCallName|\w+Id)$/.test(chunkFieldOf(path)),
    (site, { filler, random }) =>
      isPresent(site) && random.chance(0.5) ? undefined : filler.value(site.shape, site.key),
  ),
  // Every event of a call agrees on its tag, which is not that of its parent message (SUB-8).
  function callOfAnotherOwner(events, { random }): void {
    const call = random.pick(events.filter(({ parentMessageId }) => parentMessageId !== undefined));
    for (const event of events) if (call && event.toolCallId === call.toolCallId) event.subagentRunId = "s9";
  },
];

/** A defect that adds events straight after a chunk that names its item. */
function afterChunk(follow: (chunk: Json, family: ItemFamily, producer: Producer) => Json[]): Defect {
  return (events, producer) => {
    const chunk = producer.random.pick(
      events.filter(
        (event) => chunkFamilyOf(typeOf(event)) && (event.messageId ?? event.toolCallId) !== undefined,
      ),
    );
    const family = chunkFamilyOf(typeOf(chunk));
    if (family) events.splice(events.indexOf(chunk) + 1, 0, ...follow(chunk, family, producer));
  };
}

const CHUNK_DEFECTS: Defect[] = [
  // An explicit event for a chunked item (CHUNK-7).
  afterChunk((chunk, { opens, continues, closes, idKey }, { random, filler, shapes }) => {
    const shape = shapes.get(random.pick([opens, continues, closes])) as ObjectShape;
    const subagentRunId = random.pick([chunk.subagentRunId, undefined]);
    return [filler.object(shape, { [idKey]: chunk[idKey], subagentRunId })];
  }),
  // A chunk that could belong to either of two subagents (CHUNK-2).
  afterChunk((chunk, { idKey }) => {
    // If the root had an item open, it would take the chunk.
    Object.assign(chunk, { [idKey]: "x8", subagentRunId: "s8" });
    return [
      { ...chunk, [idKey]: "x9", subagentRunId: "s9" },
      { type: chunk.type, delta: "a" },
    ];
  }),
];

/** Mostly an event of an item, because the first and the last event of a run would otherwise draw most defects. */
function indexIn(events: Json[], { random }: Producer): number {
  const ofItems = events.flatMap((event, index) => (isOfAnItem(typeOf(event)) ? index : []));
  return ofItems.length > 0 && random.chance(0.85) ? random.pick(ofItems) : random.below(events.length);
}

/** Mostly inside the run, and sometimes before its first event or after its last. */
function insert(events: Json[], event: Json, { random }: Producer): void {
  const isInside = events.length > 1 && random.chance(0.8);
  const index = isInside
    ? 1 + random.below(events.length - 1)
    : random.pick([0, events.length, events.length]);
  events.splice(index, 0, copyOf(event));
}

const ORDER_DEFECTS: Defect[] = [
  function dropped(events, producer): void {
    events.splice(indexIn(events, producer), 1);
  },
  function doubled(events, producer): void {
    const index = indexIn(events, producer);
    events.splice(index, 0, copyOf(events[index] as Json));
  },
  function repeatedElsewhere(events, producer): void {
    insert(events, events[indexIn(events, producer)] as Json, producer);
  },
  function moved(events, producer): void {
    const [event] = events.splice(indexIn(events, producer), 1);
    insert(events, event as Json, producer);
  },
  function stray(events, producer): void {
    const { filler, random, shapes } = producer;
    const event = random.chance(0.2)
      ? { type: "FUTURE_EVENT" }
      : filler.object(random.pick([...shapes.values()]));
    insert(events, event, producer);
  },
  // After the end, what is legal depends on how the run ended (RUN-1).
  function afterTheEnd(events, { filler, random, shapes }): void {
    const shape = shapes.get(random.pick(["RUN_STARTED", "RUN_FINISHED", "RUN_ERROR"]));
    if (shape) events.push(filler.object(shape));
  },
];

export function truncate(events: Json[], { random }: Producer): void {
  events.length = random.below(events.length);
}

export function addDefect(events: Json[], producer: Producer): void {
  const { random } = producer;
  const hasChunks = events.some((event) => chunkFamilyOf(typeOf(event)));
  const defects = random.pick([
    FIELD_DEFECTS,
    OWNER_DEFECTS,
    ORDER_DEFECTS,
    ...(hasChunks ? [CHUNK_DEFECTS] : []),
  ]);
  const defect = random.chance(0.03) ? truncate : random.pick(defects);
  defect(events, producer);
}

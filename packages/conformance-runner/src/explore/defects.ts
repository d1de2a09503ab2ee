// Puts one defect into a stream: in a field, in the order of events, or in whom an event belongs to. Some are
// fatal and some must be tolerated, and clients have to agree on which.
import { copyOf, type Json } from "./case.js";
import type { Producer } from "./producer.js";
import { fits, type Site, sitesOf } from "./shape.js";

type Defect = (events: Json[], producer: Producer) => void;

const WRONG_VALUES = [7, 0, -1, 1.5, 2 ** 53, true, false, "1", "", "a", "/~2", "/a~", [], ["a"], [null], {}];

/** A field that the schema declares, in one of the events. The event's own `type` is left to other defects. */
function siteIn(
  events: Json[],
  { random, shapes }: Producer,
  isWanted: (site: Site) => boolean,
): Site | undefined {
  for (const event of random.shuffled(events)) {
    const sites = sitesOf(event, shapes).filter((site) => site.holder !== event || site.key !== "type");
    const wanted = sites.filter(isWanted);
    if (wanted.length > 0) return random.pick(wanted);
  }
  return undefined;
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
      site.holder[producer.random.pick(["future", "future", "toString"])] = producer.filler.values.json(1);
  },
];

const OWNER_DEFECTS: Defect[] = [
  inField(
    ({ key }) => key === "subagentRunId",
    (_, { ids, random }) => random.pick([undefined, "s9", ids.reference("subagent")]),
  ),
  inField(
    (site) => /Id$/.test(site.key) && isPresent(site) && !/^(thread|run)Id$/.test(site.key),
    ({ key }, { ids }) => ids.reference(key === "toolCallId" ? "call" : "message"),
  ),
  // A later chunk that contradicts the first, or a first one that lacks what it needs (CHUNK-4, CHUNK-5).
  inField(
    ({ path }) => /_CHUNK\.(role|name|toolCallName|\w+Id)$/.test(path),
    (site, { filler, random }) =>
      isPresent(site) && random.chance(0.5) ? undefined : filler.value(site.shape, site.key),
  ),
];

/** Puts an event at any place. Before the first and after the last are two places of many. */
function insert(events: Json[], event: Json, { random }: Producer): void {
  events.splice(random.below(events.length + 1), 0, copyOf(event));
}

const ORDER_DEFECTS: Defect[] = [
  (events, { random }) => events.splice(random.below(events.length), 1),
  (events, producer) => insert(events, producer.random.pick(events), producer),
  (events, producer) =>
    insert(events, events.splice(producer.random.below(events.length), 1)[0] as Json, producer),
  (events, producer) =>
    insert(events, producer.filler.object(producer.random.pick([...producer.shapes.values()])), producer),
  (events, producer) => insert(events, { type: "FUTURE_EVENT" }, producer),
];

export function truncate(events: Json[], { random }: Producer): void {
  events.length = random.below(events.length);
}

export function addDefect(events: Json[], producer: Producer): void {
  const { random } = producer;
  const defects = random.pick([FIELD_DEFECTS, FIELD_DEFECTS, OWNER_DEFECTS, ORDER_DEFECTS]);
  const defect = random.chance(0.03) ? truncate : random.pick(defects);
  defect(events, producer);
}

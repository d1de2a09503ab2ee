// The producer's moves for items: text, reasoning and tool calls, as explicit events and as chunks.
import { FAMILIES } from "@runwire/protocol/internal";
import type { Json } from "./case.js";
import type { IdKind } from "./ids.js";
import type { Chunked, Producer, Tag } from "./producer.js";

export interface ItemFamily {
  /** The types of its events, by role. */
  opens: string;
  continues: string;
  closes: string;
  chunk: string;
  idKey: string;
  idKind: IdKind;
}

// biome-ignore format: a table
export const ITEMS = {
  text:      { ...FAMILIES["text message"],      chunk: "TEXT_MESSAGE_CHUNK",      idKind: "message" },
  reasoning: { ...FAMILIES["reasoning message"], chunk: "REASONING_MESSAGE_CHUNK", idKind: "reasoning" },
  call:      { ...FAMILIES["tool call"],         chunk: "TOOL_CALL_CHUNK",         idKind: "call" },
} as const satisfies Record<string, ItemFamily>;

/** The family of a chunk, or undefined for any other type. */
export function chunkFamilyOf(type: string): ItemFamily | undefined {
  return Object.values(ITEMS).find(({ chunk }) => chunk === type);
}

/** The rest of a site's path if its event is a chunk, and otherwise nothing. */
export function chunkFieldOf(path: string): string {
  const [type = "", ...field] = path.split(".");
  return chunkFamilyOf(type) ? field.join(".") : "";
}

const ARGUMENT_PIECES = ["{}", "{}", '{"a":1}', '{ "a": 1 }', "{", '"a":1', "}"];

/** What a later chunk may repeat, but neither change nor add (CHUNK-5). */
const SET_BY_FIRST_CHUNK = ["role", "name", "toolCallName", "parentMessageId"];

function deltaOf({ random, filler }: Producer, family: ItemFamily): string {
  return family === ITEMS.call && random.chance(0.7) ? random.pick(ARGUMENT_PIECES) : filler.values.text();
}

/** The id and the other fields of an event that opens an item. */
function opening(producer: Producer, family: ItemFamily): { id: string; fields: Json } {
  const { ids, random } = producer;
  const wanted = ids.opening(family.idKind);
  const id = producer.isOpen(family.opens, wanted) ? ids.fresh(family.idKind) : wanted;
  if (family !== ITEMS.call) return { id, fields: { messageId: id, subagentRunId: producer.claim(id) } };
  const parent = random.chance(0.6) ? ids.reference("message") : undefined;
  // A call belongs to the owner of its parent (SUB-8), so a parent of another owner is left out.
  const isInherited = parent !== undefined && producer.owners.has(parent);
  if (isInherited && !producer.owners.has(id)) producer.owners.set(id, producer.owners.get(parent));
  const owner = producer.claim(id);
  const fields = {
    toolCallId: id,
    toolCallName: random.pick(["find", "find", "find", "book"]),
    parentMessageId: isInherited && producer.owners.get(parent) !== owner ? undefined : parent,
    subagentRunId: isInherited && random.chance(0.3) ? undefined : owner,
  };
  return { id, fields };
}

/** Starts an item, adds to one, or ends one. */
export function explicitMove(producer: Producer, family: ItemFamily): void {
  const { random } = producer;
  const later = (id: string): Json => ({ [family.idKey]: id, subagentRunId: producer.tagOf(id) });
  const add = (id: string): void =>
    void producer.emit(family.continues, {
      ...later(id),
      delta: deltaOf(producer, family),
    });
  const open = producer.openOf(family.opens);
  if (open.length > 0 && random.chance(0.75)) {
    const item = random.pick(open);
    if (random.chance(0.5)) add(item.id);
    else producer.close(item);
    return;
  }
  const { id, fields } = opening(producer, family);
  producer.emit(family.opens, fields);
  const item = { family: family.opens, id, close: () => producer.emit(family.closes, later(id)) };
  producer.open.push(item);
  // A whole item in one move leaves room in a short stream for what comes after one.
  if (random.chance(0.4)) {
    random.several(0, 2, () => add(id));
    producer.close(item);
  }
}

/** A later chunk finds its item by id, by tag, or by neither where only one item can be meant (CHUNK-2). */
function laterChunk(
  producer: Producer,
  family: ItemFamily,
  [tag, item]: [Tag, Chunked],
  rivals: number,
): Json {
  const { random } = producer;
  const hasId = random.chance(0.4);
  const needsTag = !hasId && rivals > 0;
  const repeated = SET_BY_FIRST_CHUNK.map((key) => [key, random.chance(0.3) ? item.first[key] : undefined]);
  return {
    ...Object.fromEntries(repeated),
    [family.idKey]: hasId ? item.id : undefined,
    subagentRunId: needsTag || random.chance(0.5) ? tag : undefined,
  };
}

export function chunkMove(producer: Producer, family: ItemFamily): void {
  const { random, chunked } = producer;
  const type = family.chunk;
  const delta = random.chance(0.75) ? deltaOf(producer, family) : undefined;
  const open = [...chunked].filter(([, item]) => item.family === family.opens);
  if (open.length > 0 && random.chance(0.6)) {
    producer.emit(type, { ...laterChunk(producer, family, random.pick(open), open.length - 1), delta });
    return;
  }
  const { id, fields } = opening(producer, family);
  const first = producer.emit(type, { ...fields, delta });
  chunked.set(fields.subagentRunId as Tag, { family: family.opens, id, first });
}

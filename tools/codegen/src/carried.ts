// A field with one name on a chunk, on an event that the chunk stands for, and on the message or call that the
// event builds is carried from each to the next. This works out those names.
import { isDeepStrictEqual } from "node:util";
import { refuse } from "./fields.js";
import {
  type JsonType,
  type Model,
  type ObjectType,
  type Property,
  propertiesOf,
  variantsIn,
} from "./model.js";

/** A message's role, or `call`. */
type Target = string;

/** Where the fields of one family's chunks go. */
export interface ChunkFields {
  family: string;
  chunk: string;
  /** To the START of the item that the chunk opens. */
  opens: string[];
  /** Those of `opens` that a later chunk may only repeat, since they have nowhere else to go. */
  fixed: string[];
  /** To the chunk's content event. */
  continues: string[];
  /** To the item's END, which gets the last value that a chunk gave. */
  closes: string[];
}

/** What the events of a family, or one event, build. */
function buildsOf(model: Model): Record<string, Target[]> {
  const start = variantsIn(model, "Event").get("TEXT_MESSAGE_START") as ObjectType;
  const role = propertiesOf(start).find(({ key }) => key === "role")?.type;
  const roles = [...variantsIn(model, "Message").keys()];
  return {
    "text message": role?.kind === "choice" ? role.values : [],
    "reasoning message": ["reasoning"],
    "tool call": ["call"],
    activity: ["activity"],
    TOOL_CALL_RESULT: ["tool"],
    REASONING_ENCRYPTED_VALUE: [...roles.filter((name) => name !== "activity"), "call"],
  };
}

/** Expansion has a rule for each of these (CHUNK-10), and for the key that names the item. */
const EXPANDED_BY_RULE = ["timestamp", "rawEvent", "metadata", "subagentRunId", "delta"];

/** The fold has a rule for each of these: for example, metadata is merged, and content may be patched. */
const FOLDED_BY_RULE = ["metadata", "subagentRunId", "role", "content", "toolCallId"];

/** A text's START names only a message that it makes: one that is held keeps its name. */
const isFoldedByRule = (type: string, key: string): boolean =>
  FOLDED_BY_RULE.includes(key) || (type === "TEXT_MESSAGE_START" && key === "name");

/** Whether every value of one type is a value of the other. */
function fits(from: JsonType, to: JsonType): boolean {
  if (from.kind !== "choice") return isDeepStrictEqual(from, to);
  if (to.kind === "choice") return from.values.every((value) => to.values.includes(value));
  return to.kind === "scalar" && to.scalar === "string";
}

/** The keys of those properties that `to` has too. */
function sharedKeys(properties: Property[], to: ObjectType | undefined): string[] {
  return properties.flatMap(({ key, type, field }) => {
    const namesake = to && propertiesOf(to).find((other) => other.key === key);
    if (!namesake) return [];
    if (!fits(type, namesake.type))
      refuse(field, `it is carried to ${to.name}.${key}, which has another type.`);
    return key;
  });
}

export function chunkFieldsOf(model: Model): ChunkFields[] {
  const events = variantsIn(model, "Event");
  return model.families.flatMap((family) => {
    const chunk = events.get(family.chunk);
    if (!chunk) return [];
    const own = propertiesOf(chunk).filter(
      ({ key }) => key !== family.idKey && !EXPANDED_BY_RULE.includes(key),
    );
    const types = [family.opens, family.continues[0], family.closes[0]];
    const [opens = [], continues = [], onEnd = []] = types.map((type = "") =>
      sharedKeys(own, events.get(type)),
    );
    const stranded = own.find(({ key }) => ![opens, continues, onEnd].some((keys) => keys.includes(key)));
    if (stranded) {
      const remedy = `Give a field of that name to one of ${types.join(", ")}.`;
      refuse(stranded.field, `it would be lost when the chunk is expanded. ${remedy}`);
    }
    const closes = onEnd.filter((key) => !continues.includes(key));
    const fixed = opens.filter((key) => !continues.includes(key) && !closes.includes(key));
    return { family: family.name, chunk: family.chunk, opens, fixed, continues, closes };
  });
}

/** By event type and then by target: the keys that the event sets on what it builds. Empty lists are left out. */
export function carriedFieldsOf(model: Model): Map<string, Map<Target, string[]>> {
  const targets = variantsIn(model, "Message");
  targets.set("call", model.types.find(({ name }) => name === "ToolCall") as ObjectType);
  const builds = buildsOf(model);
  const carried = new Map<string, Map<Target, string[]>>();
  for (const [type, event] of variantsIn(model, "Event")) {
    const family = model.families.find(({ opens, continues, closes, stands }) =>
      [opens, continues, closes, stands].flat().includes(type),
    );
    const own = propertiesOf(event).filter(({ key }) => !isFoldedByRule(type, key));
    for (const target of builds[type] ?? builds[family?.name ?? ""] ?? []) {
      const keys = sharedKeys(own, targets.get(target));
      if (keys.length > 0) carried.set(type, (carried.get(type) ?? new Map()).set(target, keys));
    }
  }
  return carried;
}

/**
 * The fields of events that no list carries into the thread, by their names in the proto. A chunk's field goes
 * to another event's, and a thread keeps the whole of SUBAGENT_STARTED.
 */
export function uncarriedFieldsOf(model: Model): Set<string> {
  const carried = carriedFieldsOf(model);
  const passedOn = [...model.families.map(({ chunk }) => chunk), "SUBAGENT_STARTED"];
  const [all, kept] = [new Set<string>(), new Set<string>()];
  for (const [type, event] of variantsIn(model, "Event")) {
    if (passedOn.includes(type)) continue;
    const keys = [...(carried.get(type)?.values() ?? [])].flat();
    for (const { key, field } of propertiesOf(event)) {
      const name = `${field.parent.typeName}.${field.name}`;
      if (key !== "subagentRunId") all.add(name);
      if (keys.includes(key)) kept.add(name);
    }
  }
  return new Set([...all].filter((name) => !kept.has(name)));
}

// Emits the codec vectors: valid events and inputs that an SDK's types must read and write back unchanged.
import { rootOf } from "../additions.js";
import { inherited, type JsonType, type Model, type ObjectType, type Property } from "../model.js";
import { isNewer } from "../since.js";
import { EDGES, ORDINARY } from "./vector-values.js";

type Json = Record<string, unknown>;

/** One line of the file. docs/sdks/codec.md describes the keys. */
interface Vector {
  name: string;
  kind: "event" | "input";
  value: unknown;
  defaults: Record<string, unknown[]>;
  buildsOn: string[];
  since: string | undefined;
}

/** Where an object is tested: inside the least event or input that can hold it. */
interface Host {
  kind: Vector["kind"];
  root: JsonType;
  wrap(value: unknown): unknown;
  buildsOn: string[];
}

const membersOf = (type: ObjectType): Property[] => [...inherited(type), ...type.properties];

/** The role that every SDK knows. A vector about something else has it, so that a rare role fails only its own. */
const COMMONEST = "user";

const commonestFirst = <T>(members: T[], nameOf: (member: T) => unknown): T[] =>
  members.toSorted((a, b) => Number(nameOf(b) === COMMONEST) - Number(nameOf(a) === COMMONEST));

/** The objects that a value of this type can be, or be a list of. */
function objectsOf(type: JsonType): ObjectType[] {
  if (type.kind === "list") return objectsOf(type.item);
  if (type.kind === "union") return commonestFirst(type.variants, ({ tag }) => tag?.value);
  return type.kind === "object" ? [type] : [];
}

function objectOf(type: ObjectType, members: Property[], fill: typeof least): Json {
  const tag = type.tag ? { [type.tag.key]: type.tag.value } : {};
  return { ...tag, ...Object.fromEntries(members.map(({ key, type }) => [key, fill(type, key)])) };
}

/** A value with nothing optional in it. Each string is its own key, so that two fields cannot swap unseen. */
function least(type: JsonType, key = ""): unknown {
  switch (type.kind) {
    case "scalar":
      return type.scalar === "string" ? key : ORDINARY[type.scalar];
    case "constant":
      return type.value;
    case "choice":
      return commonestFirst(type.values, String)[0];
    case "list":
      return type.orString ? key : [least(type.item, key)];
    case "union":
      return least(objectsOf(type)[0] as ObjectType);
    case "object":
      return objectOf(
        type,
        membersOf(type).filter(({ required }) => required),
        least,
      );
  }
}

/** A value with every optional field, in which each list has one element of every variant. */
function full(type: JsonType, key = ""): unknown {
  if (type.kind === "object") return objectOf(type, membersOf(type), full);
  if (type.kind === "union") return full(objectsOf(type)[0] as ObjectType);
  if (type.kind !== "list") return least(type, key);
  if (type.item.kind === "union") return type.item.variants.map((variant) => full(variant));
  return [full(type.item, key), least(type.item, `${key}-2`)];
}

/** The values of a field that codecs get wrong, by the name that their vectors end in. */
function edgesOf(type: JsonType, key: string): Json {
  if (type.kind === "scalar") return EDGES[type.scalar];
  if (type.kind === "choice")
    return Object.fromEntries(
      commonestFirst(type.values, String)
        .slice(1)
        .map((value) => [`is-${value}`, value]),
    );
  if (type.kind !== "list") return {};
  return {
    ...(type.min === 0 && { "empty-list": [] }),
    ...(type.orString && { ...EDGES.string, list: [least(type.item, key)] }),
  };
}

/** The values of an optional field that mean the same as leaving it out. */
function defaultsOf({ type, doc, required, absentIfNull }: Property): unknown[] {
  if (required) return [];
  if (type.kind === "constant") return [type.value];
  if (type.kind === "list") return [[]];
  if (type.kind === "scalar" && type.scalar === "object") return [{}];
  const nulls = absentIfNull ? [null] : [];
  // No validator fills these in, so the proto states them in the field's comment alone.
  const stated = /Absent means `?([^`.]+)`?\./.exec(doc)?.[1];
  if (stated === undefined) return nulls;
  if (type.kind === "union") return [{ [type.tag]: stated }];
  const isText = type.kind === "choice" || (type.kind === "scalar" && type.scalar === "string");
  return [isText ? stated : JSON.parse(stated), ...nulls];
}

/** The defaults of every object in a value, by JSON Pointer. */
function defaultsIn(type: JsonType, value: unknown, path = ""): [string, unknown[]][] {
  if (typeof value !== "object" || value === null) return [];
  if (type.kind === "list") {
    return Object.entries(value).flatMap(([index, item]) => defaultsIn(type.item, item, `${path}/${index}`));
  }
  const object = objectsOf(type).find(({ tag }) => !tag || (value as Json)[tag.key] === tag.value);
  return (object ? membersOf(object) : []).flatMap((member) => {
    const at = `${path}/${member.key}`;
    const own = defaultsOf(member);
    const within = defaultsIn(member.type, (value as Json)[member.key], at);
    return own.length > 0 ? [[at, own] as [string, unknown[]], ...within] : within;
  });
}

/** The `since` of every object and field in a value. */
function versionsIn(type: JsonType, value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  if (type.kind === "list") return Object.values(value).flatMap((item) => versionsIn(type.item, item));
  const object = objectsOf(type).find(({ tag }) => !tag || (value as Json)[tag.key] === tag.value);
  if (!object) return [];
  const within = membersOf(object)
    .filter(({ key }) => key in value)
    .flatMap((member) => [member.since, ...versionsIn(member.type, (value as Json)[member.key])]);
  return [object.since, ...within];
}

export function emitVectors(model: Model): string {
  const vectors: Vector[] = [];
  const hosts = new Map<ObjectType, Host>();
  for (const [kind, name] of [
    ["event", "Event"],
    ["input", "RunAgentInput"],
  ] as const) {
    const root = rootOf(model, name);
    for (const type of objectsOf(root)) hosts.set(type, { kind, root, wrap: (value) => value, buildsOn: [] });
  }
  /** A field that every event inherits gets its difficult values on one event. */
  const tried = new Set<Property>();

  // The loop also visits the hosts that it adds, so each object is tested where it lies least deep.
  for (const [type, host] of hosts) {
    const add = (name: string, inner: unknown, buildsOn: string[]): string => {
      const value = host.wrap(inner);
      const defaults = defaultsIn(host.root, value);
      vectors.push({
        name,
        kind: host.kind,
        value,
        defaults: Object.fromEntries(defaults),
        buildsOn,
        since: versionsIn(host.root, value).reduce((a, b) => (isNewer(b, a) ? b : a), "") || undefined,
      });
      return name;
    };
    const bare = least(type) as Json;
    const parts = [add(type.name, bare, host.buildsOn)];

    for (const member of membersOf(type)) {
      const { key } = member;
      const name = `${type.name}.${key}`;
      const holding = (value: unknown): Json => ({ ...bare, [key]: value });
      const nested = objectsOf(member.type);
      const elsewhere = nested.slice(0, 1).flatMap((object) => (hosts.has(object) ? object.name : []));
      const ordinary = member.required
        ? type.name
        : add(name, holding(least(member.type, key)), [type.name, ...elsewhere]);
      parts.push(ordinary, ...nested.map((object) => `${object.name}:all`));

      for (const [edge, value] of Object.entries(tried.has(member) ? {} : edgesOf(member.type, key))) {
        add(`${name}:${edge}`, holding(value), [ordinary]);
      }
      tried.add(member);
      const wrap = (value: unknown): unknown =>
        host.wrap(holding(member.type.kind === "list" ? [value] : value));
      for (const object of nested) {
        if (!hosts.has(object)) hosts.set(object, { ...host, wrap, buildsOn: [ordinary] });
      }
    }
    add(`${type.name}:all`, full(type), [...new Set(parts)]);
  }
  return vectors.map((vector) => JSON.stringify(vector)).join("\n");
}

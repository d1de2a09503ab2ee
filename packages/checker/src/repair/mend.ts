// Recognises an event through the usual mistakes of a serializer, such as snake_case keys and nulls.

import { eventShape, type Fields, isObject, type JsonObject, quote, type Shape, setOwn } from "@runwire/core";
import type { Breach } from "@runwire/core/producer";

type Tell = (breach: Breach) => void;

/** What is left of a name when case and separators are set aside. */
function letters(name: string): string {
  return name.replace(/[-_? ]/g, "").toLowerCase();
}

/** As `letters`, with the words that people take for one another made one. */
function gist(type: string): string {
  return letters(type)
    .replace(/(start(ed)?|begin)$/, "<")
    .replace(/(end(ed)?|finish(ed)?|completed?|done|stop)$/, ">")
    .replace(/(content|delta|args|arguments)$/, "+");
}

const TYPES = Object.keys(eventShape.variants);
const BY_LETTERS = new Map(TYPES.map((type) => [letters(type), type]));
const BY_GIST = new Map(TYPES.map((type) => [gist(type), type]));

interface Declared {
  readonly key: string;
  readonly letters: string;
  readonly isOptional: boolean;
  readonly shape: Shape;
}

/** Worked out once per shape: a producer that misspells one event misspells a million. */
const declarations = new Map<Fields, Declared[]>();

function declaredIn(owner: Fields): Declared[] {
  const declared =
    declarations.get(owner) ??
    Object.entries(owner.fields).map(([key, shape]) => ({
      key: key.replace("?", ""),
      letters: letters(key),
      isOptional: key.endsWith("?"),
      shape,
    }));
  declarations.set(owner, declared);
  return declared;
}

const FIXES = {
  keys: "Serialize keys in camelCase. With Pydantic, pass by_alias=True; in .NET, use JsonNamingPolicy.CamelCase.",
  types: "Send types in upper case with underscores, as the protocol spells them.",
  values: "Send these values in lower case, as the protocol spells them.",
  nulls: "Leave an empty optional field out. With Pydantic, pass exclude_none=True; in Go, use omitempty.",
};

function mendType(type: string, tell: Tell): string {
  if (Object.hasOwn(eventShape.variants, type) || type.length > 80) return type;
  // As an enum or a class prints its name: `EventType.RUN_STARTED`, or `RunStartedEvent`.
  const bare = type.replace(/^\w+\.|_?event$/gi, "");
  const respelt = BY_LETTERS.get(letters(bare));
  const right = respelt ?? BY_GIST.get(gist(bare));
  if (!right) return type;
  tell({
    rule: "PROC-10",
    cause: respelt ? "spelling of types" : `type ${type}`,
    message: `The type ${quote(type)} must be "${right}". Clients drop the event.`,
    fix: respelt ? FIXES.types : `Send "${right}".`,
    path: "/type",
    consumerRule: "PROC-2",
  });
  return right;
}

/**
 * Reports the mistakes whose intent is plain (spelling, nulls, the retired `binary` part) and returns the
 * event as it was meant, so that they draw nothing further. All else is left for enforcement to find.
 */
export function mend(event: unknown, tell: Tell): unknown {
  let subject = "The event";

  function respellKey(value: JsonObject, wrong: string, right: string, path: string): void {
    const message = `The key ${quote(wrong)} must be "${right}".`;
    tell({ rule: "PROC-10", cause: "spelling of keys", message, fix: FIXES.keys, path: `${path}/${wrong}` });
    rename(value, wrong, right);
  }

  function respellValue(value: unknown, known: readonly string[], path: string): unknown {
    if (typeof value !== "string" || known.includes(value)) return value;
    const right = known.find((name) => letters(name) === letters(value));
    if (!right) return value;
    tell({
      rule: "PROC-10",
      cause: "spelling of values",
      message: `The value ${quote(value)} must be "${right}".`,
      fix: FIXES.values,
      path,
    });
    return right;
  }

  /** Follows the value along its shape, and returns a mended copy. The original is not changed. */
  function walk(shape: Shape, value: unknown, path: string): unknown {
    if (typeof shape === "string") return value;
    if ("constant" in shape) return respellValue(value, [shape.constant], path);
    if ("oneOf" in shape) return respellValue(value, shape.oneOf, path);
    if ("list" in shape)
      return Array.isArray(value)
        ? value.map((item, index) => walk(shape.list, item, `${path}/${index}`))
        : value;
    if (!isObject(value)) return value;
    const copy = { ...value };
    if (!("tag" in shape)) return walkFields(shape, copy, path);

    const { tag, variants } = shape;
    const misspelt = Object.hasOwn(copy, tag)
      ? undefined
      : Object.keys(copy).find((key) => letters(key) === tag);
    if (misspelt) respellKey(copy, misspelt, tag, path);
    const name = copy[tag];
    if (typeof name !== "string") return copy;
    if (name === "binary" && Object.hasOwn(variants, "document")) return retiredPart(path);
    const right =
      path === ""
        ? mendType(name, tell)
        : (respellValue(name, Object.keys(variants), `${path}/${tag}`) as string);
    const variant = Object.hasOwn(variants, right) && variants[right];
    if (!variant) return copy;
    if (path === "") subject = right;
    copy[tag] = right;
    return walkFields(variant, copy, path, tag);
  }

  function retiredPart(path: string): JsonObject {
    tell({
      rule: "PROC-10",
      cause: "binary part",
      message: `${subject} has a content part of the type "binary", which 1.0 has retired.`,
      fix: 'Send an image, audio, video or document part, with a source such as { "type": "url", "value": … }.',
      path,
      consumerRule: "VER-12",
    });
    // A valid part stands in for it, so that enforcement does not report it again.
    return { type: "text", text: "" };
  }

  function walkFields(shape: Fields, value: JsonObject, path: string, tag?: string): JsonObject {
    const { open } = shape;
    const declared = declaredIn(shape);
    const isKnown = (key: string): boolean => key === tag || declared.some((field) => field.key === key);
    for (const key of Object.keys(value)) {
      const plain = isKnown(key) ? undefined : letters(key);
      const meant = declared.find((field) => field.letters === plain);
      if (meant && !(open && Object.hasOwn(value, meant.key))) respellKey(value, key, meant.key, path);
    }

    // One field is missing and one is too many: the same field, under another name.
    const [missing, ...moreMissing] = declared.filter(
      ({ key, isOptional }) => !isOptional && value[key] === undefined,
    );
    const [extra, ...moreExtra] = missing ? Object.keys(value).filter((key) => !isKnown(key)) : [];
    if (
      missing &&
      extra !== undefined &&
      moreMissing.length + moreExtra.length === 0 &&
      fits(missing.shape, value[extra])
    ) {
      const message = `${subject} has no ${missing.key}${path && ` at ${path}`}, but has the unknown key ${quote(extra)}.`;
      const fix = `Rename ${quote(extra)} to "${missing.key}".`;
      tell({
        rule: "PROC-10",
        cause: fix,
        message,
        fix,
        path: `${path}/${missing.key}`,
        consumerRule: "PROC-6",
      });
      rename(value, extra, missing.key);
    }

    for (const { key, isOptional, shape: inner } of declared) {
      if (value[key] === null && isOptional) {
        const at = `${path}/${key}`;
        const message = `${subject} has null in the optional field ${at.slice(1).replace(/\/\d+/g, "[]").replaceAll("/", ".")}.`;
        tell({ rule: "PROC-11", cause: "nulls", message, fix: FIXES.nulls, path: at });
        delete value[key];
      } else if (value[key] !== undefined) value[key] = walk(inner, value[key], `${path}/${key}`);
    }
    return value;
  }

  return walk(eventShape, event, "");
}

function rename(value: JsonObject, from: string, to: string): void {
  if (!Object.hasOwn(value, to)) setOwn(value, to, value[from]);
  delete value[from];
}

/** Whether a value could have been meant for a field of this shape. In doubt it is not. */
function fits(shape: Shape, value: unknown): boolean {
  if (shape === "any") return true;
  if (shape === "object") return isObject(value);
  if (typeof shape === "object" && "list" in shape)
    return Array.isArray(value) || (typeof value === "string" && !!shape.orString);
  return shape === "string" && typeof value === "string";
}

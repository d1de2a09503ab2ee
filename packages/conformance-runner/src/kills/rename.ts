// Gives a fixture other ids and texts. No client cares what they are, so a real mistake shows under any
// names, while an edit that was aimed at one fixture's own words does not, however it spells them.
import type { Fixture } from "../fixture.js";
import { runsOf } from "../lane.js";
import { isRecord } from "../match.js";

/**
 * `longer` changes lengths too, and the keys of the state. `same-length` is for a fixture that depends on
 * sizes. Both work on a text letter by letter, so deltas still join and a quoted part is still a part.
 */
export type Renaming = "longer" | "same-length";

/** Keys whose strings, at any depth, are the producer's own words. */
const OWN_WORDS =
  /(^id|Ids?|Name)$|^(name|delta|content|text|arguments|message|title|reason|activityType|encryptedValue|value|snapshot|state|stateExact|result|metadata|rawEvent|event|forwardedProps)$/;
/** Those of them that hold an identifier, in which no character has a meaning. */
const IDENTIFIER = /(^id|^name|Ids?|Name)$/;
/** Keys inside those whose strings the protocol, or the client, gives a meaning. */
const MEANINGFUL = /^(type|role|op|path|from|mimeType|status)$/;
/** Keys under which the names of members are the producer's words too. */
const STATE = /^(snapshot|state|stateExact)$/;
/** Keys that list words which a message must quote. They are left out: nothing says whose words they are. */
export const QUOTES = /^(errorMentions|errorOmits|errorContains|errorBody|warnings|mentions|omits)$/;

/** One letter or digit, or what has to stay: a letter with its accents, or a token that JSON text needs. */
const TOKEN = /\\u[\da-fA-F]{4}|\\.|\b(?:true|false|null)\b|.\p{M}+|[a-zA-Z1-9]/gu;

/** Vowels go to vowels, which take the same accents. Zero stays, as no JSON number may start with one. */
const CYCLES = ["aeiou", "bcdfghjklmnpqrstvwxyz", "AEIOU", "BCDFGHJKLMNPQRSTVWXYZ", "123456789"];
/** The other printable characters of ASCII that JSON does not escape. */
const SIGNS = " !#$%&'()*+,-./:;<=>?@[]^_`{|}~0";

/**
 * A client that mishandles an empty id, `__proto__` or an inherited name has a real fault (PROC-12). The first
 * two have no like and stay, and an inherited name becomes another.
 */
const INHERITED = ["constructor", "toString", "valueOf", "hasOwnProperty", "isPrototypeOf", "toLocaleString"];

function hazardLike(text: string): string | undefined {
  if (text === "" || text === "__proto__") return text;
  return INHERITED.includes(text) ? after(text, INHERITED) : undefined;
}

function after(member: string, cycle: string | string[]): string {
  return cycle[(cycle.indexOf(member) + 1) % cycle.length] as string;
}

function successor(character: string): string {
  return after(character, CYCLES.find((letters) => letters.includes(character)) ?? character);
}

/** Every character changes but an escape, and each keeps its size in UTF-8. */
function renameIdentifier(identifier: string, renaming: Renaming): string {
  const renameCharacter = (character: string): string => {
    if (character.startsWith("\\")) return character;
    if (SIGNS.includes(character)) return after(character, SIGNS);
    if (character > "\x7f") return String.fromCodePoint((character.codePointAt(0) as number) ^ 1);
    return successor(character);
  };
  const renamed = identifier.replace(/\\u[\da-fA-F]{4}|\\.|./gu, renameCharacter);
  return hazardLike(identifier) ?? (renaming === "longer" ? `x${renamed}` : renamed);
}

function renameText(text: string, renaming: Renaming): string {
  if (text.trim() === "") return text;
  const renamed = text.replace(TOKEN, (token) => {
    if (token.length > 1) return token;
    const isDoubled = renaming === "longer" && /\D/.test(token);
    return successor(token).repeat(isDoubled ? 2 : 1);
  });
  // Such as "0" or "§", which would otherwise be a way round the renaming.
  return renamed === text && renaming === "longer" ? `x${text}` : renamed;
}

/** A key of the state. Indexes, an array's `length` and the escapes of a pointer keep their meaning. */
function renameMember(name: string): string {
  return name === "length" ? name : (hazardLike(name) ?? name.replace(/[a-zA-Z]/g, successor));
}

function renameState(value: unknown): unknown {
  if (typeof value === "string") return renameText(value, "longer");
  if (Array.isArray(value)) return value.map(renameState);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [renameMember(key), renameState(item)]),
  );
}

function renameOperation(operation: unknown): unknown {
  if (!isRecord(operation)) return operation;
  const entries = Object.entries(operation).map(([key, item]) => {
    const isPointer = (key === "path" || key === "from") && typeof item === "string";
    if (isPointer) return [key, item.replace(/[^/]+/g, renameMember)];
    return [key, key === "value" ? renameState(item) : item];
  });
  return Object.fromEntries(entries);
}

function renameWords(key: string, words: string, renaming: Renaming): string {
  return IDENTIFIER.test(key) ? renameIdentifier(words, renaming) : renameText(words, renaming);
}

/** `ownKey` is the key that the value stands under, if its strings are the producer's own words. */
function renameValue(value: unknown, renaming: Renaming, ownKey?: string): unknown {
  if (typeof value === "string") return ownKey === undefined ? value : renameWords(ownKey, value, renaming);
  if (Array.isArray(value)) return value.map((item) => renameValue(item, renaming, ownKey));
  if (!isRecord(value)) return value;
  const renameMemberValue = (key: string, item: unknown): unknown => {
    if (renaming === "longer" && STATE.test(key)) return renameState(item);
    if (renaming === "longer" && value.type === "STATE_DELTA" && key === "delta" && Array.isArray(item)) {
      return item.map(renameOperation);
    }
    if (key === "answers" && isRecord(item)) {
      const byTool = Object.entries(item).map(([tool, answer]) => [
        renameIdentifier(tool, renaming),
        renameValue(answer, renaming, key),
      ]);
      return Object.fromEntries(byTool);
    }
    // A key of `eventPaths` and its kin is a dotted path, which counts as the keys along it.
    const parts = key.split(".").filter((part) => !/^\d+$/.test(part));
    const isOwn = parts.reduce(
      (own, part) => !MEANINGFUL.test(part) && (own || OWN_WORDS.test(part)),
      ownKey !== undefined,
    );
    return renameValue(item, renaming, isOwn ? (parts.at(-1) ?? key) : undefined);
  };
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renameMemberValue(key, item)]));
}

type Read = NonNullable<NonNullable<Fixture["response"]>["reads"]>[number];

function bytesOf(read: Exclude<Read, { event: unknown }>): Buffer {
  if (typeof read === "string") return Buffer.from(read);
  return "hex" in read ? Buffer.from(read.hex.replace(/\s/g, ""), "hex") : Buffer.from(read.base64, "base64");
}

const isEvent = (read: Read): read is { event: unknown } => typeof read === "object" && "event" in read;

/** Raw reads are renamed as one text, since a word can straddle two, and are cut again where they were. */
function renameReads(reads: Read[], renaming: Renaming): Read[] {
  const pieces = reads.map((read) => (isEvent(read) ? "" : bytesOf(read).toString("latin1")));
  const body = pieces
    .join("")
    .replace(/("(\w+)"\s*:\s*")((?:[^"\\\r\n]|\\.)*)/g, (whole, head, key, text) => {
      return OWN_WORDS.test(key) ? head + renameWords(key, text, renaming) : whole;
    });
  let end = 0;
  return reads.map((read, index) => {
    if (isEvent(read)) return { event: renameValue(read.event, renaming) };
    const start = end;
    end += pieces[index]?.length ?? 0;
    return { hex: Buffer.from(body.slice(start, end), "latin1").toString("hex") };
  });
}

function withoutQuotes<T>(expectation: T): T {
  const isQuote = (key: string, value: unknown): boolean => QUOTES.test(key) && !isRecord(value);
  return JSON.parse(JSON.stringify(expectation, (key, value) => (isQuote(key, value) ? undefined : value)));
}

/** The fixture under other names, or `undefined` if this renaming would move its reads or cross its limits. */
export function renamed(fixture: Fixture, renaming: Renaming): Fixture | undefined {
  const reads = fixture.response?.reads;
  const dependsOnSizes = fixture.client?.limits !== undefined || reads?.some((read) => !isEvent(read));
  if (renaming === "longer" && dependsOnSizes) return undefined;
  // The default ids are written out, so that they are renamed along with the stream's.
  const runs = runsOf(fixture);
  const parts = {
    input: { threadId: "t1", ...fixture.input, ...runs.at(-1) },
    before: fixture.before?.map((run, index) => ({ ...run, input: runs[index] })),
    stream: fixture.stream,
    expect: withoutQuotes(fixture.expect),
    permitted: fixture.permitted,
    expectRunwire: withoutQuotes(fixture.expectRunwire ?? {}),
    expectOverrides: withoutQuotes(fixture.expectOverrides ?? {}),
  };
  return {
    ...fixture,
    ...(renameValue(parts, renaming) as typeof parts),
    // A lane is told the fixture's name.
    name: "renamed",
    response: reads ? { ...fixture.response, reads: renameReads(reads, renaming) } : fixture.response,
  };
}

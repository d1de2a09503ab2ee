// Reports what is wrong with the shape of one event, and hands on a well-formed one in its place.

import {
  collectProblems,
  enforceEvent,
  eventShape,
  familyOf,
  isCleanEvent,
  isObject,
  type JsonObject,
  type Problem,
  quote,
  type Shape,
} from "@runwire/core";
import type { Breach } from "@runwire/core/producer";
import type { Event } from "@runwire/protocol";
import { mend } from "./mend.js";

/** A well-formed event for the later stages. The fields in `damaged` hold a guess, or nothing. */
export interface Repaired {
  readonly event: Event;
  readonly damaged: readonly string[];
}

/** Each retired type, with its successor and the id that the successor needs. */
const RETIRED: ReadonlyMap<unknown, { type: string; messageId: string; role?: string }> = new Map([
  ["THINKING_START", { type: "REASONING_START", messageId: "(thinking)" }],
  ["THINKING_END", { type: "REASONING_END", messageId: "(thinking)" }],
  [
    "THINKING_TEXT_MESSAGE_START",
    { type: "REASONING_MESSAGE_START", messageId: "(thinking text)", role: "reasoning" },
  ],
  ["THINKING_TEXT_MESSAGE_CONTENT", { type: "REASONING_MESSAGE_CONTENT", messageId: "(thinking text)" }],
  ["THINKING_TEXT_MESSAGE_END", { type: "REASONING_MESSAGE_END", messageId: "(thinking text)" }],
]);

function modernise(value: unknown, tell: (breach: Breach) => void): unknown {
  const successor = isObject(value) && RETIRED.get(value.type);
  if (!successor) return value;
  const { title, ...rest } = value;
  tell({
    rule: "PROC-10",
    cause: "thinking",
    message: `${value.type} is retired. Its 1.0 successor is ${successor.type}.`,
    fix: 'Send the REASONING_* events, each with a messageId, and role "reasoning" on REASONING_MESSAGE_START.',
    path: "/type",
    consumerRule: "VER-11",
  });
  return { ...rest, ...successor };
}

/** The producer's rule for a field, where it has one that says more than "follow the schema". */
function ruleFor(type: unknown, path: string, cited: string): string {
  if (cited === "META-1" || cited === "INT-1") return cited;
  if (type === "STATE_DELTA" && path.startsWith("/delta")) return "STATE-2";
  if (type === "TOOL_CALL_RESULT" && path === "/content") return "TOOL-5";
  if (type === "SUBAGENT_FINISHED" && path === "/outcome/interruptIds") return "SUB-6";
  // On these the tag is either required or forbidden, where on all others it is optional.
  const family = familyOf(String(type));
  const isTagFixed = family === "run" || family === "subagent" || type === "MESSAGES_SNAPSHOT";
  return path === "/subagentRunId" && isTagFixed ? "SUB-1" : "PROC-10";
}

const FIXES: Readonly<Record<string, string>> = {
  "META-1": "Send an object, or leave metadata out.",
  "INT-1": "List at least one interrupt, or finish with another outcome.",
  "STATE-2": 'Send a list of JSON Patch operations, such as [{ "op": "add", "path": "/key", "value": 1 }].',
  "TOOL-5": "Serialize structured data to a string, or send a list of content parts.",
  "SUB-6": 'Send interruptIds only with the outcome "suspended".',
  "SUB-1": "Send subagentRunId on every SUBAGENT_* event, and never on RUN_* or MESSAGES_SNAPSHOT.",
};

/** Enforcement speaks to a client's user, of what it did. This speaks to the producer's author. */
function rephrase(value: unknown, { code, rule: consumerRule, fault, path = "" }: Problem): Breach {
  const type = isObject(value) ? value.type : undefined;
  const rule = ruleFor(type, path, consumerRule);
  const key = path
    .slice(path.lastIndexOf("/") + 1)
    .replaceAll("~1", "/")
    .replaceAll("~0", "~")
    .slice(0, 200);
  const breach = (message: string, fix: string): Breach => ({
    rule,
    cause: `${code} ${code === "unknown-event" ? quote(type) : key.replace(/^\d+$/, "")}`,
    message,
    fix: FIXES[rule] ?? fix,
    path: path === "" ? undefined : path.slice(0, 200),
    consumerRule,
  });
  if (path === "/type" && type === undefined)
    return breach(
      'The event has no "type".',
      'Put "type" in the JSON itself. Clients do not read the "event:" line of an SSE frame.',
    );
  switch (code) {
    case "unknown-event":
      return breach(
        `The type ${quote(type)} is not an AG-UI event. Clients drop it.`,
        "Use a standard event, or CUSTOM for one of your own.",
      );
    case "unknown-property":
      return breach(
        `${type} has the key ${quote(key)}, which the protocol does not define there. Clients strip it.`,
        "Remove it, or move it into metadata under your own prefix.",
      );
    case "unknown-value": {
      const found = path
        .split("/")
        .slice(1)
        .reduce<unknown>((node, step) => (node as JsonObject)[step], value);
      return breach(
        `${type} has the unknown value ${quote(found)} at ${path}. Clients strip what holds it.`,
        "Use one of the values that the protocol lists.",
      );
    }
    case "limit":
      return breach(`${fault} Clients refuse it.`, "Send less in one event, or flatten it.");
    default:
      return breach(fault, `Send ${key === "" || /^\d+$/.test(key) ? "it" : key} as the schema defines it.`);
  }
}

function placeholder(shape: Shape): unknown {
  if (typeof shape === "string") return shape === "object" ? {} : "";
  if ("constant" in shape) return shape.constant;
  return "oneOf" in shape ? shape.oneOf[0] : [];
}

const SILENT = collectProblems(() => {});

/** The event with each field that fails on its own replaced or removed. A number is taken as the id it was meant to be. */
function standIn(value: JsonObject, failed: readonly string[]): Repaired | undefined {
  const type = String(value.type);
  const fields = Object.hasOwn(eventShape.variants, type) ? eventShape.variants[type]?.fields : undefined;
  if (!fields) return undefined;
  const copy: JsonObject = { type };
  const damaged: string[] = [];
  for (const [declared, shape] of Object.entries(fields)) {
    const key = declared.replace("?", "");
    if (!failed.includes(key)) copy[key] = value[key];
    else if (key.endsWith("Id") && typeof value[key] === "number") copy[key] = String(value[key]);
    else {
      damaged.push(key);
      if (key === declared) copy[key] = placeholder(shape);
    }
  }
  const event = enforceEvent(copy, SILENT);
  return event && { event, damaged };
}

/** Reports what is wrong with one event's shape. `isGuess`: the value holds only some strings of a broken frame. */
export function repair(raw: unknown, isGuess: boolean, tell: (breach: Breach) => void): Repaired | undefined {
  const say = isGuess ? (): void => {} : tell;
  const value = isCleanEvent(raw) ? raw : mend(modernise(raw, say), say);
  const failed: string[] = [];
  let isOverLimit = false;
  const event = enforceEvent(
    value,
    collectProblems((problem) => {
      const { code, path } = problem;
      say(rephrase(value, problem));
      isOverLimit ||= code === "limit";
      // Stripping a key leaves the rest of its field as it was meant.
      if (code !== "unknown-property") failed.push(path?.split("/")[1] ?? "");
    }),
  );
  if (event && failed.length === 0 && !isGuess) return { event, damaged: [] };
  if (!isObject(value) || typeof value.type !== "string") return undefined;
  if (isGuess || isOverLimit) {
    const keys = Object.keys(eventShape.variants[value.type]?.fields ?? {}).map((key) =>
      key.replace("?", ""),
    );
    failed.push(...keys.filter((key) => typeof value[key] !== "string"));
  }
  return standIn(value, failed);
}

// Enforcement: holds an event or an input against its schema. Unknown material is stripped with a warning, so
// that a newer peer is understood, and known material that is malformed is fatal.

import type { Event, RunAgentInput } from "@runwire/protocol";
import type { Fields, List, Shape, Union } from "@runwire/protocol/internal";
import { eventShape, inputShape } from "@runwire/protocol/internal";
import { MAX_DEPTH, MAX_ENTRIES } from "./constants.js";
import { fitsDepth, isNode, isObject, type JsonObject, setOwn } from "./json.js";
import { limitWords, quote, type Report, reportFatal, tolerate } from "./problem.js";
import { SCALARS, type Screen, screenEvent, screenInput } from "./screen.js";

export interface EnforceOptions {
  /** See `tolerate`. */
  readonly lenient?: boolean;
  /** Remove optional nulls silently, as a sender does (IN-10). */
  readonly dropNulls?: boolean;
  readonly maxEntries?: number;
  readonly maxDepth?: number;
  /** Told how a key or type should be spelt: the error that a misspelling causes may come much later. */
  onMisspelt?(advice: string): void;
}

/** The event with unknown material stripped, or undefined if it is dropped. The value is not changed. */
export function enforceEvent(
  value: unknown,
  report: Report,
  options: EnforceOptions = {},
): Event | undefined {
  if (isClean(screenEvent, value, options)) return value as Event;
  return enforce(eventShape, value, report, options) as Event | undefined;
}

/** As `enforceEvent`, for a run's input. */
export function enforceInput(
  value: unknown,
  report: Report,
  options: EnforceOptions = {},
): RunAgentInput | undefined {
  if (isClean(screenInput, value, options)) return value as RunAgentInput;
  return enforce(inputShape, value, report, options) as RunAgentInput | undefined;
}

function isClean(
  screen: Screen,
  value: unknown,
  { maxDepth = MAX_DEPTH, maxEntries = MAX_ENTRIES }: EnforceOptions,
): boolean {
  return screen(value, maxDepth) < maxEntries;
}

function describe(value: unknown): string {
  if (value === undefined) return "missing";
  if (isNode(value)) return Array.isArray(value) ? `a list of ${value.length}` : "an object";
  return typeof value === "string" ? quote(value) : String(value);
}

/** The one among `names` that differs from `name` only in case and separators. */
function respell(name: string, names: readonly string[]): string | undefined {
  const letters = (text: string): string => text.replace(/[-_?]/g, "").toLowerCase();
  const wanted = letters(name);
  // The first letter spares most of the work, which a stream of unknown events would multiply.
  return names
    .find((other) => other[0]?.toLowerCase() === wanted[0] && letters(other) === wanted)
    ?.replace("?", "");
}

/** An event's type, unless that is unfit to begin a message unquoted. */
function nameOf(event: unknown): string {
  const type = isObject(event) && event.type;
  return typeof type === "string" && /^\w{1,80}$/.test(type) ? type : "The event";
}

/** The slow path. Each step returns its value cleaned, or undefined to have it removed. */
function enforce(root: Shape, whole: unknown, report: Report, options: EnforceOptions): unknown {
  const { maxDepth = MAX_DEPTH, maxEntries = MAX_ENTRIES } = options;
  const isInput = root === inputShape;
  const code = isInput ? "invalid-input" : "invalid-event";
  const subject = isInput ? "The input" : nameOf(whole);
  let entries = 0;

  function malformed(path: string, value: unknown, expected: string, rule: string, advice = ""): undefined {
    const fault = `${subject}${path && `: ${path}`} is ${describe(value)}, and must be ${expected}.`;
    reportFatal(report, { code, rule: isInput ? "IN-2" : rule, fault, fix: advice.trimStart(), path });
  }

  /** A sentence on spelling, with a space before it, or nothing if no misspelling was found. */
  function advise(wrong: string | undefined, right: string | undefined): string {
    if (wrong === undefined || right === undefined || wrong === right) return "";
    const advice = ` Spell ${quote(wrong)} as "${right}".`;
    options.onMisspelt?.(advice);
    return advice;
  }

  function unknownValue(path: string, value: string, known: readonly string[]): undefined {
    const advice = advise(value, respell(value, known)) || " Upgrade the reader.";
    if (path === "/type") {
      report.warning("unknown-event", "PROC-2", `Dropped an event of unknown type ${quote(value)}.${advice}`);
    } else {
      report.warning(
        "unknown-value",
        "PROC-4",
        `${subject}: stripped unknown ${quote(value)} at ${path}.${advice}`,
        path,
      );
    }
  }

  /** Reports only the step that crosses the limit, for a `report` that returns from `fatal`. */
  function count(more: number): void {
    if (entries <= maxEntries && entries + more > maxEntries) {
      reportFatal(report, { code: "limit", rule: "PROC-15", ...limitWords(subject, "entries", maxEntries) });
    }
    entries += more;
  }

  function walk(shape: Shape, value: unknown, path: string, rule: string, advice?: string): unknown {
    const reject = (expected: string): undefined => malformed(path, value, expected, rule, advice);
    if (typeof shape === "string") {
      const [expected, accepts] = SCALARS[shape];
      return accepts(value) ? value : reject(expected);
    }
    if ("constant" in shape) return value === shape.constant ? value : reject(`"${shape.constant}"`);
    if ("oneOf" in shape) {
      if (typeof value !== "string") return reject("a string");
      return shape.oneOf.includes(value) ? value : unknownValue(path, value, shape.oneOf);
    }
    if ("list" in shape) {
      if (shape.orString && typeof value === "string") return value;
      if (!Array.isArray(value)) return reject(shape.orString ? "a string or a list" : "a list");
      return walkList(shape, value, path, rule);
    }
    if (!isObject(value)) return reject("an object");
    return "tag" in shape ? walkUnion(shape, value, path, rule) : walkFields(shape, value, path, rule);
  }

  function walkList({ list, min = 0 }: List, value: unknown[], path: string, rule: string): unknown {
    // The one list with a least length is that of the interrupts, hence the rule.
    if (value.length < min) return malformed(path, value, `a list of at least ${min}`, "INT-1");
    count(value.length);
    return Array.from(value, (element, index) => walk(list, element, `${path}/${index}`, rule)).filter(
      (element) => element !== undefined,
    );
  }

  function walkUnion({ tag, variants }: Union, value: JsonObject, path: string, rule: string): unknown {
    const name = value[tag];
    if (typeof name !== "string" || (name === "" && path === "")) {
      // A gateway's error often comes as a frame with no type, and its reason is in there.
      const advice =
        advise(respell(tag, Object.keys(value)), tag) ||
        (path ? "" : ` It is ${quote(JSON.stringify(value), 200)}.`);
      return malformed(`${path}/${tag}`, name, "a name", rule === "PROC-6" ? "PROC-15" : rule, advice);
    }
    if (!Object.hasOwn(variants, name)) return unknownValue(`${path}/${tag}`, name, Object.keys(variants));
    return walkFields(variants[name] as Fields, value, path, rule, tag);
  }

  function walkFields(shape: Fields, value: JsonObject, path: string, rule: string, tag?: string): unknown {
    const { fields } = shape;
    const keys = Object.keys(value);
    const clean: JsonObject = {};
    let isWhole = true;
    count(keys.length);

    for (const key of keys) {
      if (value[key] === undefined) continue;
      // A shape marks an optional key with "?", so a peer's key that ends in one must not match it.
      const isDeclared =
        !key.endsWith("?") && (Object.hasOwn(fields, key) || Object.hasOwn(fields, `${key}?`));
      if (isDeclared || key === tag || shape.open) {
        setOwn(clean, key, value[key]);
      } else {
        const at = `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
        const advice = advise(key, respell(key, Object.keys(fields))) || " Put extra data in metadata.";
        report.warning(
          "unknown-property",
          "PROC-3",
          `${subject}: stripped undeclared ${quote(at)}.${advice}`,
          at,
        );
      }
    }

    for (const [declared, field] of Object.entries(fields)) {
      const key = declared.replace("?", "");
      const isOptional = key !== declared;
      const at = `${path}/${key}`;
      let member = clean[key];
      if (isOptional && member === null) {
        member = undefined;
        if (!options.dropNulls && !shape.absentIfNull?.includes(key)) {
          const words = { fault: `${subject}: ${at} is null.`, fix: "Leave an empty optional field out." };
          tolerate(report, options.lenient, { code, rule: ruleOf(key, field, "PROC-6"), ...words, path: at });
        }
      } else if (!isOptional || member !== undefined) {
        const advice = member === undefined ? advise(respell(key, keys), key) : "";
        member = walk(field, member, at, ruleOf(key, field, rule), advice);
      }
      if (member !== undefined) clean[key] = member;
      else if (shape.emptyIfAbsent?.includes(key)) clean[key] = [];
      else if (isOptional) delete clean[key];
      // PROC-4: a required field takes its object with it.
      else isWhole = false;
    }
    return isWhole ? clean : undefined;
  }

  if (!fitsDepth(whole, maxDepth)) {
    return reportFatal(report, {
      code: "limit",
      rule: "PROC-14",
      ...limitWords(`${subject}'s nesting`, "depth", maxDepth),
    });
  }
  return walk(root, whole, "", "PROC-6");
}

/** Metadata and patches have rules of their own for a malformed value. */
function ruleOf(key: string, field: Shape, enclosing: string): string {
  if (key === "metadata" && field === "object") return "META-1";
  const element = (field as Partial<List>).list as Partial<Union> | undefined;
  const isPatch = element?.tag === "op";
  return isPatch ? "STATE-3" : enclosing;
}

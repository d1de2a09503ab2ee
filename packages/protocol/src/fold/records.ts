// One record for each tool call: how far it has got, and who answered it. Ids alone cannot tell calls
// apart, because providers reuse them, so a record follows its call when the history is replaced.
import type { AssistantMessage, Message, ToolCall, ToolMessage } from "../gen/types.js";
import { isEqual, isObject } from "../stream/json.js";
import { append } from "./regroup.js";

/**
 * - `application`: its tool ran, or the application added the result itself.
 * - `client`: nothing ran, and the client filled in an error so that a provider takes the history.
 * - `history`: the call and its result arrived together, so nobody here saw who answered.
 */
export type Answerer = "agent" | "application" | "client" | "history";

type CallProgress =
  | { readonly stage: "streaming" | "waiting" | "executing" }
  | { readonly stage: "answered"; readonly by: Answerer };

export interface CallRecord {
  progress: CallProgress;
  /** The answer while the history does not hold it, with the call as it was when it was answered. */
  kept?: { readonly call: ToolCall; readonly result: ToolMessage };
  /** The interrupts that the agent's result settled. Their answers must never be sent again. */
  settled?: readonly string[];
}

/** Where a call and its result stand in a history. */
export interface Place {
  readonly entry: { readonly message: Message };
  readonly index: number;
  readonly result: { readonly message: Message } | undefined;
  record: CallRecord;
}

export function callAt({ entry, index }: Place): ToolCall {
  return (entry.message as AssistantMessage).toolCalls?.[index] as ToolCall;
}

export function answererOf({ progress }: CallRecord): Answerer | undefined {
  return progress.stage === "answered" ? progress.by : undefined;
}

/** Whether a call has had an answer that is more than the client's placeholder. */
export function isTrulyAnswered(record: CallRecord): boolean {
  return (answererOf(record) ?? "client") !== "client";
}

/** A call's arguments, or undefined if they are not JSON. A call with no text has no arguments. */
export function parseArguments(call: ToolCall): unknown {
  try {
    return JSON.parse(call.function.arguments.trim() || "{}");
  } catch {
    return undefined;
  }
}

function sortKeys(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}

/** Equal for calls with the same id, name and parsed arguments, however a server spells the JSON. */
export function fingerprint(call: ToolCall): string {
  const { name, arguments: text } = call.function;
  try {
    return JSON.stringify([call.id, name, parseArguments(call) ?? text], sortKeys);
  } catch {
    // The arguments nest too deeply to be written again.
    return JSON.stringify([call.id, name, text]);
  }
}

/** Whether an open call has so far only said what an earlier one did. */
export function startsAs(open: Place, earlier: Place): boolean {
  return open !== earlier && callAt(earlier).function.arguments.startsWith(callAt(open).function.arguments);
}

/** A START with no ARGS repeats whatever the arguments were. */
export function repeats(call: ToolCall, earlier: ToolCall): boolean {
  if (call.function.arguments === "") return call.function.name === earlier.function.name;
  return fingerprint(call) === fingerprint(earlier);
}

/** The answer that a call was given and the history lacks, unless the call has since become another. */
export function keptResult(place: Place): ToolMessage | undefined {
  const { kept } = place.record;
  if (!kept || answererOf(place.record) === "client") return undefined;
  return fingerprint(kept.call) === fingerprint(callAt(place)) ? kept.result : undefined;
}

function addressOf(place: Place): string {
  return JSON.stringify([place.entry.message.id, callAt(place).id]);
}

/** What a new history holds that the one before did not. */
export interface News<T> {
  readonly calls: Set<T>;
  /** The calls that have a true answer for the first time. */
  readonly answered: T[];
}

/** Hands records from one history to the next, and holds those whose calls have gone until `release`. */
export class Succession {
  /** By fingerprint, in history order. */
  readonly #departed = new Map<string, Place[]>();

  /** Where each departed call last stood. */
  get departed(): Place[] {
    return [...this.#departed.values()].flat();
  }

  /** `author` made the new history, and so gave whatever results it adds. */
  handOver<T extends Place>(before: readonly T[], after: readonly T[], author: Answerer): News<T> {
    const byAddress = new Map<string, T[]>();
    for (const place of before) {
      if (place.result)
        place.record.kept = { call: callAt(place), result: place.result.message as ToolMessage };
      append(byAddress, addressOf(place), place);
    }
    const moved: T[] = [];
    for (const place of after) {
      const former = byAddress.get(addressOf(place))?.shift();
      if (former) place.record = former.record;
      else moved.push(place);
      // A cut has put back a call that was being streamed again, before its END could say which call it is.
      if (author === "application" && former?.record.progress.stage === "streaming") this.reclaim(place);
    }
    for (const place of [...byAddress.values()].flat())
      append(this.#departed, fingerprint(callAt(place)), place);

    // Of several calls that look alike, one with a result is one that had a result, and so for one without.
    const calls = new Set(
      moved.filter((place) => !this.reclaim(place, ({ kept }) => !kept === !place.result)),
    );
    const givers = new Map<Message | undefined, CallRecord>();
    for (const { record } of this.departed) givers.set(record.kept?.result, record);
    const answered: T[] = [];
    for (const place of after) {
      const { result } = place;
      if (!result) continue;
      // A cut replay may have half rewritten a call. The result that comes back says which call it was.
      place.record = givers.get(result.message) ?? place.record;
      const { record } = place;
      const isEcho = isEqual(record.kept?.result.content, result.message.content);
      record.kept = undefined;
      if (calls.has(place)) answered.push(place);
      else if (!isEcho && !isTrulyAnswered(record)) {
        record.progress = { stage: "answered", by: author };
        answered.push(place);
      }
    }
    return { calls, answered };
  }

  /** Gives a call the record of a departed one with the same id, name and arguments, if there is one. */
  reclaim(place: Place, isPreferred: (record: CallRecord) => boolean = () => true): boolean {
    const alike = this.#departed.size > 0 && this.#departed.get(fingerprint(callAt(place)));
    if (!alike || alike.length === 0) return false;
    const index = Math.max(
      alike.findIndex(({ record }) => isPreferred(record)),
      0,
    );
    place.record = (alike.splice(index, 1)[0] as Place).record;
    return true;
  }

  release(): void {
    this.#departed.clear();
  }
}

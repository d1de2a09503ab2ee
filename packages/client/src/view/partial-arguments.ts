// A call's arguments while they stream, for a page to show.
import { type CallSlot, callAt } from "@runwire/core/fold";
import { sessions } from "../life/session.js";
import type { Thread } from "../thread.js";
import { PartialJson } from "./partial-json.js";

interface Parser {
  /** The arguments that `json` has been given. */
  text: string;
  readonly json: PartialJson;
}

const parsers = /* @__PURE__ */ new WeakMap<CallSlot, Parser>();

function follow(slot: CallSlot, maxDepth: number): Parser {
  const parser = { text: callAt(slot).function.arguments, json: new PartialJson(maxDepth) };
  parser.json.push(String(parser.text));
  parsers.set(slot, parser);
  // Deltas come straight from the stream: cutting them off the joined text would copy all of it each time.
  slot.onDelta = (before, delta): void => {
    if (parser.text !== before) return;
    parser.json.push(delta);
    parser.text = callAt(slot).function.arguments;
  };
  return parser;
}

export function readPartial(slot: CallSlot, maxDepth: number): unknown {
  const parser = parsers.get(slot);
  const isCurrent = parser?.text === callAt(slot).function.arguments;
  return (isCurrent ? parser : follow(slot, maxDepth)).json.value;
}

/**
 * A call's arguments, parsed as far as they have arrived, or undefined if nothing has. They are for
 * rendering, and are not validated. Only a call that is asked about is parsed, and each character only once.
 */
export function partialArguments<State>(thread: Thread<State>, toolCallId: string): unknown {
  const session = sessions.get(thread);
  const slot = session?.fold.calls.find(toolCallId);
  return session && slot && readPartial(slot, session.config.limits.depth);
}

// Each tool call with all that a page shows of it, which the protocol spreads over messages and interrupts.

import { APPROVAL_KEY } from "@runwire/core";
import { append, callAt, callsOf, type Pair, pairsOf } from "@runwire/core/fold";
import type { Interrupt, Message, ToolCall, ToolMessage } from "@runwire/protocol";
import { type Session, sessions } from "../life/session.js";
import type { Snapshot } from "../life/snapshot.js";
import type { Thread } from "../thread.js";
import { readPartial } from "./partial-arguments.js";
import { PartialJson } from "./partial-json.js";
import { PatchedMap } from "./patched-map.js";

/**
 * - `streaming`: its arguments are arriving. `running`: the agent or the call's `execute` is at work.
 * - `interrupted`: it waits for the answer to its interrupt. `pending`: it waits for `addToolResult` or `continue`.
 * - `done`, `failed`: it has a result, without or with an `error`. `stopped`: its run ended and left it none.
 */
export type ToolCallStatus =
  "streaming" | "running" | "interrupted" | "pending" | "done" | "failed" | "stopped";

/** All that a page needs to show one tool call. */
export interface ToolCallView {
  readonly id: string;
  readonly name: string;
  /** Parsed as far as they have arrived, and not validated. Undefined until something has. */
  readonly args: unknown;
  readonly status: ToolCallStatus;
  readonly result: ToolMessage | undefined;
  /** Present while the status is `interrupted`. */
  readonly interrupt: Interrupt | undefined;
  /** Why a call that needed approval has `failed`: it was `declined`, or it `lapsed` and may have taken effect. */
  readonly approval?: "declined" | "lapsed";
}

/** The views of each message that has calls. The key is the message itself, because ids may be reused. */
export type ToolCallViews = ReadonlyMap<Message, readonly ToolCallView[]>;

/** The views of a thread at one edition of its fold, from which those after a delta follow. */
interface Joined {
  readonly edition: number;
  readonly length: number;
  readonly views: ToolCallViews;
  /** The messages with calls that a delta can change, each as it was joined and as it was last seen. */
  readonly open: { readonly at: number; readonly joined: Message; last: Message }[];
  readonly patches: Map<Message, readonly [Message, readonly ToolCallView[]]>;
  current: ToolCallViews;
}

// What was last handed out. Messages and calls are frozen, so each is a key for as long as it is unchanged.
const lastViews = /* @__PURE__ */ new WeakMap<ToolCall, ToolCallView>();
const lastLists = /* @__PURE__ */ new WeakMap<Message, readonly ToolCallView[]>();
const lastJoined = /* @__PURE__ */ new WeakMap<Session, Joined>();

/** Tells how far the latest call of an id has got, if it has no result. */
function progressIn(snapshot: Snapshot): (id: string) => ToolCallStatus {
  const streaming = new Set(snapshot.streamingToolCallIds);
  const executing = new Set(snapshot.executingToolCallIds);
  const asked = new Set(snapshot.interrupts.map(({ toolCallId }) => toolCallId));
  const pending = new Set(snapshot.pendingToolCallIds);
  return (id) => {
    if (streaming.has(id)) return "streaming";
    if (snapshot.status === "running" || executing.has(id)) return "running";
    if (asked.has(id)) return "interrupted";
    return pending.has(id) ? "pending" : "stopped";
  };
}

function argumentsOf(call: ToolCall, status: ToolCallStatus, { fold, config }: Session): unknown {
  // An open call is parsed delta by delta. During a replay, the call on screen may be ahead of the stream's.
  const slot = status === "streaming" ? fold.calls.find(call.id) : undefined;
  if (slot && callAt(slot) === call) return readPartial(slot, config.limits.depth);
  const json = new PartialJson(config.limits.depth);
  json.push(String(call.function.arguments ?? ""));
  return json.value;
}

function approvalIn(result: ToolMessage | undefined): ToolCallView["approval"] {
  const approval = result?.metadata?.[APPROVAL_KEY];
  return approval === "declined" || approval === "lapsed" ? approval : undefined;
}

type Standing = Pick<ToolCallView, "status" | "result" | "interrupt">;

function viewOf(call: ToolCall, { status, result, interrupt }: Standing, session: Session): ToolCallView {
  const { id } = call;
  const last = lastViews.get(call);
  if (last?.status === status && last.result === result && last.interrupt === interrupt) return last;
  // A long list is refreshed only every few deltas, so the arguments are read once more when they are whole.
  const args = last && last.status !== "streaming" ? last.args : argumentsOf(call, status, session);
  const approval = approvalIn(result);
  const view = Object.freeze({ id, name: call.function.name, args, status, result, interrupt, approval });
  lastViews.set(call, view);
  return view;
}

function joinAll(snapshot: Snapshot, session: Session): Joined {
  const pairs = pairsOf(snapshot.messages);
  const latest = new Map(pairs.map((pair) => [pair.call.id, pair]));
  const progressOf = progressIn(snapshot);
  function standingOf(pair: Pair): Standing {
    const { call, result } = pair;
    if (result)
      return { status: result.error === undefined ? "done" : "failed", result, interrupt: undefined };
    const status = latest.get(call.id) === pair ? progressOf(call.id) : "stopped";
    const asks = ({ toolCallId }: Interrupt): boolean => toolCallId === call.id;
    return {
      status,
      result,
      interrupt: status === "interrupted" ? snapshot.interrupts.find(asks) : undefined,
    };
  }

  const streaming = new Set([...snapshot.streamingMessageIds, ...snapshot.streamingToolCallIds]);
  const lists = new Map<Message, ToolCallView[]>();
  const open: Joined["open"] = [];
  for (const pair of pairs) {
    const { message, call, at } = pair;
    append(lists, message, viewOf(call, standingOf(pair), session));
    const isOpen = streaming.has(message.id) || (streaming.has(call.id) && latest.get(call.id) === pair);
    if (isOpen && open.at(-1)?.at !== at) open.push({ at, joined: message, last: message });
  }
  const views = new Map<Message, readonly ToolCallView[]>();
  for (const [message, list] of lists) views.set(message, keepList(message, list, lastLists.get(message)));
  const { edition } = session.fold;
  return { edition, length: snapshot.messages.length, views, open, patches: new Map(), current: views };
}

function keepList(
  message: Message,
  list: ToolCallView[],
  last?: readonly ToolCallView[],
): readonly ToolCallView[] {
  const kept = last && list.every((view, index) => view === last[index]) ? last : Object.freeze(list);
  lastLists.set(message, kept);
  return kept;
}

/** Only deltas have come since the join, so no call has come, gone or changed its status. */
function followDeltas(joined: Joined, { messages }: Snapshot, session: Session): ToolCallViews {
  let hasChanged = false;
  for (const open of joined.open) {
    const message = messages[open.at] as Message;
    if (message === open.last) continue;
    const [calls, before] = [callsOf(open.last), lastLists.get(open.last) as readonly ToolCallView[]];
    const list = callsOf(message).map((call, index) => {
      const view = before[index] as ToolCallView;
      return call === calls[index] ? view : viewOf(call, view, session);
    });
    joined.patches.set(open.joined, [message, keepList(message, list, before)]);
    open.last = message;
    hasChanged = true;
  }
  if (hasChanged) joined.current = new PatchedMap(joined.views, new Map(joined.patches));
  return joined.current;
}

/**
 * Joins each call's arguments, result, interrupt and progress. A view that has not changed is the same object,
 * and so is a message's list of views, so a memoized component skips them.
 */
export function toolCallViews<State>(
  thread: Thread<State>,
  snapshot: Snapshot<State> = thread.getSnapshot(),
): ToolCallViews {
  const session = sessions.get(thread) as Session;
  if (snapshot.status !== "running" || snapshot !== session.snapshot) {
    lastJoined.delete(session);
    return joinAll(snapshot, session).views;
  }
  const last = lastJoined.get(session);
  if (last?.edition === session.fold.edition && last.length === snapshot.messages.length)
    return followDeltas(last, snapshot, session);
  const joined = joinAll(snapshot, session);
  lastJoined.set(session, joined);
  return joined.views;
}

// Each tool call with all that a page shows of it, which the protocol spreads over messages and interrupts.
import type { Interrupt, Message, ToolCall, ToolMessage } from "@runwire/protocol";
import { append, callAt, callsOf } from "@runwire/protocol/fold";
import { type Session, sessions } from "../life/session.js";
import type { Snapshot } from "../life/snapshot.js";
import type { Thread } from "../thread.js";
import { readPartial } from "./partial-arguments.js";
import { PartialJson } from "./partial-json.js";

/**
 * - `streaming`: its arguments are arriving. `running`: the agent or the call's `execute` is at work.
 * - `interrupted`: it waits for the answer to its interrupt. `pending`: it waits for `addToolResult` or `continue`.
 * - `done`, `failed`: it has a result, without or with an `error`. `stopped`: its run ended and left it none.
 */
export type ToolCallStatus =
  "streaming" | "running" | "interrupted" | "pending" | "done" | "failed" | "stopped";

export interface ToolCallView {
  readonly id: string;
  readonly name: string;
  /** Parsed as far as they have arrived, and not validated. Undefined until something has. */
  readonly args: unknown;
  readonly status: ToolCallStatus;
  readonly result: ToolMessage | undefined;
  /** Present while the status is `interrupted`. */
  readonly interrupt: Interrupt | undefined;
}

/** The views of each message that has calls. The key is the message itself, because ids may be reused. */
export type ToolCallViews = ReadonlyMap<Message, readonly ToolCallView[]>;

interface Joined {
  readonly message: Message;
  readonly call: ToolCall;
  result?: ToolMessage;
}

// What was last handed out. Messages and calls are frozen, so each is a key for as long as it is unchanged.
const lastViews = /* @__PURE__ */ new WeakMap<ToolCall, ToolCallView>();
const lastLists = /* @__PURE__ */ new WeakMap<Message, readonly ToolCallView[]>();

/** Every call in order, and by id. A result answers the latest call of its id that has none, as in the history. */
function joinResults(messages: readonly Message[]): { all: Joined[]; byId: Map<string, Joined[]> } {
  const all: Joined[] = [];
  const byId = new Map<string, Joined[]>();
  const early = new Map<string, ToolMessage>();
  for (const message of messages) {
    for (const call of callsOf(message)) {
      // The application's own messages are validated only when they are sent.
      if (!call?.function) continue;
      const joined = { message, call, result: byId.has(call.id) ? undefined : early.get(call.id) };
      all.push(joined);
      append(byId, call.id, joined);
    }
    if (message.role !== "tool") continue;
    const answered = byId.get(message.toolCallId)?.findLast(({ result }) => !result);
    if (answered) answered.result = message;
    // SNAP-5: a result that came ahead of its call answers it.
    else if (!early.has(message.toolCallId)) early.set(message.toolCallId, message);
  }
  return { all, byId };
}

/** How far the latest call of an id has got, if it has no result. */
function progressOf(id: string, snapshot: Snapshot): ToolCallStatus {
  if (snapshot.streamingToolCallIds.includes(id)) return "streaming";
  if (snapshot.status === "running" || snapshot.executingToolCallIds?.includes(id)) return "running";
  if (snapshot.interrupts.some(({ toolCallId }) => toolCallId === id)) return "interrupted";
  return snapshot.pendingToolCallIds.includes(id) ? "pending" : "stopped";
}

function argumentsOf(call: ToolCall, status: ToolCallStatus, { store, config }: Session): unknown {
  // An open call is parsed delta by delta. During a replay, the call on screen may be ahead of the stream's.
  const slot = status === "streaming" ? store.calls.find(call.id) : undefined;
  if (slot && callAt(slot) === call) return readPartial(slot, config.limits.depth);
  const json = new PartialJson(config.limits.depth);
  json.push(String(call.function.arguments ?? ""));
  return json.value;
}

function viewOf(
  { call, result }: Joined,
  isLatest: boolean,
  snapshot: Snapshot,
  session: Session,
): ToolCallView {
  const { id } = call;
  let status: ToolCallStatus = "stopped";
  if (result) status = result.error === undefined ? "done" : "failed";
  else if (isLatest) status = progressOf(id, snapshot);
  const interrupt =
    status === "interrupted" ? snapshot.interrupts.find(({ toolCallId }) => toolCallId === id) : undefined;

  const last = lastViews.get(call);
  if (last?.status === status && last.result === result && last.interrupt === interrupt) return last;
  // A long list is refreshed only every few deltas, so the arguments are read once more when they are whole.
  const args = last && last.status !== "streaming" ? last.args : argumentsOf(call, status, session);
  const view = Object.freeze({ id, name: call.function.name, args, status, result, interrupt });
  lastViews.set(call, view);
  return view;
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
  const { all, byId } = joinResults(snapshot.messages);
  const lists = new Map<Message, ToolCallView[]>();
  for (const joined of all) {
    const isLatest = byId.get(joined.call.id)?.at(-1) === joined;
    append(lists, joined.message, viewOf(joined, isLatest, snapshot, session));
  }

  const views = new Map<Message, readonly ToolCallView[]>();
  for (const [message, list] of lists) {
    const last = lastLists.get(message);
    const isSame = last && list.every((view, index) => view === last[index]);
    const kept = isSame ? last : Object.freeze(list);
    lastLists.set(message, kept);
    views.set(message, kept);
  }
  return views;
}

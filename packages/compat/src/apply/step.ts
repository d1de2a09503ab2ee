// The order in which one event reaches its callback, the thread and the subscribers' news.
import type { ExpandedEvent } from "@runwire/core";
import { copy } from "../helpers/copy.js";
import type { Subscriber } from "../subscriber.js";
import type { Interrupt, Message } from "../types/index.js";
import { type Audience, announce, consult, listens, type Work } from "./consult.js";
import { extrasOf, heldCall, heldMessage } from "./extras.js";
import type { Workspace } from "./workspace.js";

export interface Run extends Audience {
  readonly draft: Workspace;
}

const callbackNames = new Map<string, keyof Subscriber>();

/** `TEXT_MESSAGE_END` has `onTextMessageEndEvent`. */
function callbackOf(type: string): keyof Subscriber {
  let name = callbackNames.get(type);
  if (!name) {
    const pascal = type.replace(/([A-Z])([A-Z]*)_?/g, (_, first, rest) => first + rest.toLowerCase());
    name = `on${pascal}Event` as keyof Subscriber;
    callbackNames.set(type, name);
  }
  return name;
}

/** One event of a known type: its typed callback, the default update, and then the news of what it made. */
export function* step(run: Run, event: ExpandedEvent): Work {
  const { draft } = run;
  const name = callbackOf(event.type);
  // This one changes neither messages nor state, and its callback is told what the fold makes of it.
  if (event.type === "RUN_FINISHED") draft.apply(event);
  const extras = listens(run, name) ? extrasOf(event, draft) : undefined;
  const isStopped = extras ? yield* consult(run, name, { event, ...extras }) : false;

  switch (event.type) {
    case "RUN_STARTED":
      // Stopping it keeps the echoed messages out. The run begins all the same.
      return draft.apply(isStopped ? { ...event, input: undefined } : event);
    case "RUN_FINISHED":
      if (!isStopped) run.agent.pendingInterrupts = copy(draft.fold.interrupts) as Interrupt[];
      return;
    // An end is announced even if propagation was stopped.
    case "TEXT_MESSAGE_END":
    case "REASONING_MESSAGE_END": {
      if (!isStopped) draft.apply(event);
      const message = heldMessage(draft, event.messageId);
      if (message?.role !== "activity") yield* announceMessage(run, message);
      return;
    }
    case "TOOL_CALL_END": {
      if (!isStopped) draft.apply(event);
      const toolCall = listens(run, "onNewToolCall") && heldCall(draft, event.toolCallId);
      if (toolCall) yield* announce(run, "onNewToolCall", { toolCall: copy(toolCall) });
      return;
    }
    case "TOOL_CALL_RESULT": {
      if (isStopped) return;
      const { results } = draft.fold.history;
      const count = results.get(event.toolCallId)?.length;
      draft.apply(event);
      const now = results.get(event.toolCallId);
      // A replayed result adds no message, and is no news.
      if (now?.length !== count) yield* announceMessage(run, now?.at(-1)?.message);
      return;
    }
    case "ACTIVITY_SNAPSHOT": {
      if (isStopped) return;
      const before = heldMessage(draft, event.messageId)?.role;
      draft.apply(event);
      const message = heldMessage(draft, event.messageId);
      // Only a new activity is news, and not a later snapshot of one.
      if (message?.role !== before) yield* announceMessage(run, message);
      return;
    }
    default:
      if (!isStopped) draft.apply(event);
  }
}

function* announceMessage(run: Run, message: Message | undefined): Work {
  if (!message || !listens(run, "onNewMessage")) return;
  yield* announce(run, "onNewMessage", { message: copy(message) });
}

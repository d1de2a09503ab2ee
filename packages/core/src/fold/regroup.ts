// Puts each tool result beside its call, where model providers want it (SNAP-5).
import type { Message, ToolCall } from "@runwire/protocol";

/** One call of the assistant message at `at`. */
interface Opening {
  readonly at: number;
  isFree: boolean;
}

/** The application's own messages are validated only when they are sent, so they may be malformed here. */
export function callsOf(message: Message | undefined): readonly ToolCall[] {
  return message?.role === "assistant" && Array.isArray(message.toolCalls) ? message.toolCalls : [];
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** A result must follow its call with no such message between them. */
export function isBarrier(message: Message | undefined): boolean {
  const role = message?.role;
  return role !== "tool" && role !== "activity" && role !== "reasoning";
}

/** For each result that is out of place, the position of its call's message (SNAP-5, steps 1 to 3). */
function findStrays(messages: readonly Message[]): Map<number, number> {
  const slots = new Map<string, Opening[]>();
  const free = new Map<string, Opening[]>();
  const late: [at: number, id: string][] = [];
  const early: [at: number, id: string][] = [];
  let barrier = -1;

  messages.forEach((message, at) => {
    if (isBarrier(message)) barrier = at;
    for (const call of callsOf(message)) {
      const slot = { at, isFree: true };
      append(slots, call?.id, slot);
      append(free, call?.id, slot);
    }
    if (message?.role !== "tool") return;
    const open = free.get(message.toolCallId);
    if (!open) early.push([at, message.toolCallId]);
    else if (open.at(-1)?.at === barrier) (open.pop() as Opening).isFree = false;
    else late.push([at, message.toolCallId]);
  });

  const strays = new Map<number, number>();
  function take(at: number, slot: Opening | undefined): void {
    if (!slot?.isFree) return;
    slot.isFree = false;
    strays.set(at, slot.at);
  }
  for (const [at, id] of late.reverse()) {
    const open = free.get(id) as Opening[];
    while ((open.at(-1)?.at ?? at) > at) open.pop();
    take(at, open.pop());
  }
  for (const [at, id] of early) {
    const all = slots.get(id);
    if (all?.length === 1) take(at, all[0]);
  }
  return strays;
}

/** Moves each tool message that has strayed to the stretch after its call, where model providers want it. */
export function regroupResults(messages: Message[]): Message[] {
  const strays = findStrays(messages);
  if (strays.size === 0) return messages;

  const arrivals = new Map<number, Message[]>();
  messages.forEach((message, at) => {
    if (strays.has(at)) append(arrivals, strays.get(at) as number, message);
  });

  const regrouped: Message[] = [];
  let waiting: Message[] | undefined;
  // Where the stretch's closing activity and reasoning messages have their first reasoning message.
  let tail: number | undefined;
  function endStretch(): void {
    if (waiting)
      for (const message of waiting.concat(regrouped.splice(tail ?? Infinity))) regrouped.push(message);
    tail = undefined;
  }
  messages.forEach((message, at) => {
    if (strays.has(at)) return;
    if (isBarrier(message)) {
      endStretch();
      waiting = arrivals.get(at);
    } else if (message.role === "tool") tail = undefined;
    else if (message.role === "reasoning") tail ??= regrouped.length;
    regrouped.push(message);
  });
  endStretch();
  return regrouped;
}

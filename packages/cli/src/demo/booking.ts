// A booking takes two runs: one proposes it and asks, and the next acts on the answer.
import { APPROVAL_KEY } from "@runwire/core";
import { callsOf } from "@runwire/core/fold";
import type { Message, ToolMessage } from "@runwire/protocol";
import type { Outcome, Run } from "@runwire/server";
import { bookingOf, type Entry, entriesOf, findSlot, readClock } from "./calendar.js";
import type { Booking } from "./intent.js";
import { describe, literal } from "./words.js";

/** Yields a text as a model would, a word at a time. */
export type Voice = (text: string) => AsyncIterable<string>;

const CLOCK_TOOL = "get_local_time";
const BOOKING_TOOL = "book_event";

/** `turn` is the user's request and all that has followed it. */
export async function propose(
  run: Run,
  voice: Voice,
  entries: readonly Entry[],
  { title, wish }: Booking,
  turn: readonly Message[],
): Promise<Outcome> {
  const reading = turn.find((message) => message.role === "tool");
  if (!reading) {
    await run.reasoning(voice(`They want time for “${title}”. The day depends on where they are.`));
    if (run.input.tools.some((tool) => tool.name === CLOCK_TOOL)) {
      const parentMessageId = await run.text(voice("Let me check your clock first."));
      await run.toolCall(CLOCK_TOOL, "{}", { parentMessageId });
      return { type: "success" };
    }
  }

  const { now, timeZone } = readClock(reading?.content);
  const { slot, isAsWished } = findSlot(title, wish, now, entries);
  const query = { after: now.date, day: wish.day, time: wish.time, timeZone, minutes: 60 };
  const search = await run.toolCall("find_slot", voice(JSON.stringify(query)));
  await run.toolResult(search, JSON.stringify(slot));

  const sentences = [
    wish.unread && `I cannot read “${literal(wish.unread)}” as a day or a time.`,
    !isAsWished && "The time that you asked for is taken or has passed.",
    `You are free on ${describe(slot)}. I have pencilled it in.`,
  ];
  const parentMessageId = await run.text(voice(sentences.filter(Boolean).join(" ")));
  const id = await run.toolCall(BOOKING_TOOL, JSON.stringify({ title, ...slot }), { parentMessageId });
  const proposal: Entry = { id, title, ...slot, status: "proposed" };
  await run.setState({ events: [...entries, proposal] });
  return askApproval(proposal);
}

export function askApproval(proposal: Entry): Outcome {
  const interrupt = {
    id: `approve-${proposal.id}`,
    reason: "approval",
    message: `Book “${proposal.title}” on ${describe(proposal)}?`,
    toolCallId: proposal.id,
    responseSchema: { type: "object", properties: { approved: { type: "boolean" } }, required: ["approved"] },
  };
  return { type: "interrupt", interrupts: [interrupt] };
}

/**
 * Acts on the checked answers, and rubs out the proposals that nothing can answer any more, as after an edit.
 * Resolves to the calendar. What is booked is the call that the user was shown, whatever the state says of it.
 */
export async function settle(run: Run): Promise<Entry[]> {
  const decisions = run.answers.flatMap(({ call, status, payload }) =>
    call ? { call, isApproved: status === "resolved" && Object(payload).approved === true } : [],
  );
  const before = entriesOf(run.input.state);
  const kept = before.filter(({ id, status }) => {
    if (decisions.some(({ call }) => call.id === id)) return false;
    return status === "booked" || isPending(id, run.input.messages);
  });
  const booked = decisions.flatMap(({ call, isApproved }) => (isApproved ? bookingOf(call) : []));
  const events = [...kept, ...booked];
  if (kept.length < before.length || booked.length > 0) await run.setState({ events });

  for (const { call, isApproved } of decisions) {
    const fields = isApproved ? {} : { metadata: { [APPROVAL_KEY]: "declined" } };
    await run.toolResult(call.id, JSON.stringify({ booked: isApproved }), fields);
  }
  return events;
}

/** The result of this turn's booking. A turn that is retried or regenerated keeps it, and must not book again. */
export function decisionIn(turn: readonly Message[]): ToolMessage | undefined {
  const booking = turn.flatMap(callsOf).findLast((call) => call.function.name === BOOKING_TOOL);
  return turn
    .filter((message) => message.role === "tool")
    .find(({ toolCallId }) => toolCallId === booking?.id);
}

/** Says how a booking ended. It goes by the calendar, which knows even when an approval has lapsed. */
export function confirmation(
  entries: readonly Entry[],
  { toolCallId, metadata }: Pick<ToolMessage, "toolCallId" | "metadata">,
): string {
  const entry = entries.find(({ id }) => id === toolCallId);
  if (entry) return `Booked. “${literal(entry.title)}” is on ${describe(entry)}.`;
  return metadata?.[APPROVAL_KEY] === "lapsed"
    ? "That approval has lapsed, and the booking is not in your calendar. Ask again if you still want it."
    : "Nothing is booked, and that hour is free again.";
}

function isPending(callId: string, messages: readonly Message[]): boolean {
  return (
    messages.flatMap(callsOf).some(({ id }) => id === callId) &&
    !messages.some((message) => message.role === "tool" && message.toolCallId === callId)
  );
}

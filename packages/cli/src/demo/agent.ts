// The demo agent. It follows a script, so it needs no model.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "@runwire/protocol";
import type { Agent, Outcome, Run } from "@runwire/server";
import { describe, type Entry, entriesOf, findSlot, today } from "./calendar.js";
import { understand } from "./intent.js";

/** Yields a text as a model would, a word at a time. */
type Voice = (text: string) => AsyncIterable<string>;

const CLOCK_TOOL = "get_local_time";

const HELP = `I am a scripted agent, so I need no model and no API key. Ask me to book or plan anything, and I will find a time for it.

On the way I think aloud, call a tool on your side to read your clock, call one on mine to find a free hour, and patch the calendar that we share as state. Then I stop, and book nothing until you approve.

All that I know of you arrives in the thread. Ask for your agenda to see it, or say “fail” to see me break off in the middle of an answer.`;

const NOT_UNDERSTOOD = "I did not understand that. Try “Book a design review”, “agenda”, “fail” or “help”.";

/**
 * A scheduling assistant that shows text, reasoning, a frontend tool, a server tool, state, an approval and
 * a failure. `pace` is the pause between words, in milliseconds.
 */
export function createDemoAgent({ pace = 30 }: { pace?: number } = {}): Agent {
  /** The latest request that failed. Sent again, it succeeds, so that a retry has something to show. */
  let failed: string | undefined;

  return async (run) => {
    async function* voice(text: string): AsyncIterable<string> {
      for (const word of text.split(/(?<=[\s,])/)) {
        if (pace > 0) await sleep(pace, undefined, { signal: run.signal });
        yield word;
      }
    }

    const { messages, resume, state } = run.input;
    // A proposal lapses if its call has been edited out of the thread, or answered by the client.
    let entries = entriesOf(state).filter(({ id, status }) => status === "booked" || isPending(id, messages));
    const proposal = entries.find((entry) => entry.status === "proposed");
    if (proposal) {
      const answer = resume?.find((entry) => entry.interruptId === approvalId(proposal));
      // INT-6: an approval that got no answer is asked for again.
      if (!answer) return askApproval(proposal);
      const isApproved = answer.status === "resolved" && Object(answer.payload).approved === true;
      entries = await settle(run, voice, entries, proposal, isApproved);
    }
    if (resume?.length && messages.at(-1)?.role !== "user") return { type: "success" };

    const asked = messages.findLastIndex((message) => message.role === "user");
    const intent = understand(messages[asked]);
    switch (intent.kind) {
      case "booking":
        return propose(run, voice, entries, intent.title, messages.slice(asked));
      case "failure":
        if (failed !== messages[asked]?.id) {
          failed = messages[asked]?.id;
          return breakOff(run, voice);
        }
        await run.text(voice("This time I got to the end of my answer."));
        break;
      case "agenda":
        await run.text(voice(agenda(entries)));
        break;
      case "help":
        await run.text(voice(HELP));
        break;
      case "unknown":
        await run.text(voice(NOT_UNDERSTOOD));
        break;
    }
    return { type: "success" };
  };
}

/** Fails with its message still open, as an agent does whose model goes away. */
async function breakOff(run: Run, voice: Voice): Promise<Outcome> {
  const messageId = randomUUID();
  await run.emit({ type: "TEXT_MESSAGE_START", messageId, role: "assistant" });
  for await (const delta of voice("Here is an answer that breaks off in the mid")) {
    await run.emit({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
  }
  return { type: "error", code: "demo-failure", message: "The demo agent failed, as you asked. Try again." };
}

/** `turn` is the user's request and all that has followed it. */
async function propose(
  run: Run,
  voice: Voice,
  entries: Entry[],
  title: string,
  turn: Message[],
): Promise<Outcome> {
  const clock = turn.find((message) => message.role === "tool");
  if (!clock) {
    await run.reasoning(
      voice(`They want time for “${title}”. The next working day depends on where they are.`),
    );
    if (run.input.tools.some((tool) => tool.name === CLOCK_TOOL)) {
      const parentMessageId = await run.text(voice("Let me check your clock first."));
      await run.toolCall(CLOCK_TOOL, "{}", { parentMessageId });
      return { type: "success" };
    }
  }

  const { date, timeZone } = today(clock?.content);
  const slot = findSlot(title, date, entries);
  const search = await run.toolCall(
    "find_slot",
    voice(JSON.stringify({ after: date, timeZone, minutes: 60 })),
  );
  await run.toolResult(search, JSON.stringify(slot));

  const parentMessageId = await run.text(voice(`You are free on ${describe(slot)}. I have pencilled it in.`));
  const id = await run.toolCall("book_event", JSON.stringify({ title, ...slot }), { parentMessageId });
  const proposal: Entry = { id, title, ...slot, status: "proposed" };
  await run.setState({ events: [...entries, proposal] });
  return askApproval(proposal);
}

function askApproval(proposal: Entry): Outcome {
  const interrupt = {
    id: approvalId(proposal),
    reason: "approval",
    message: `Book “${proposal.title}” on ${describe(proposal)}?`,
    toolCallId: proposal.id,
    responseSchema: { type: "object", properties: { approved: { type: "boolean" } }, required: ["approved"] },
  };
  return { type: "interrupt", interrupts: [interrupt] };
}

async function settle(
  run: Run,
  voice: Voice,
  entries: Entry[],
  proposal: Entry,
  isApproved: boolean,
): Promise<Entry[]> {
  const others = entries.filter((entry) => entry !== proposal);
  const events: Entry[] = isApproved ? [...others, { ...proposal, status: "booked" }] : others;
  await run.toolResult(proposal.id, JSON.stringify({ booked: isApproved }));
  await run.setState({ events });
  await run.text(
    voice(
      isApproved
        ? `Booked. “${proposal.title}” is on ${describe(proposal)}.`
        : "Nothing is booked, and that hour is free again.",
    ),
  );
  return events;
}

function isPending(callId: string, messages: readonly Message[]): boolean {
  return (
    messages.some(
      (message) => message.role === "assistant" && message.toolCalls?.some(({ id }) => id === callId),
    ) && !messages.some((message) => message.role === "tool" && message.toolCallId === callId)
  );
}

function approvalId(proposal: Entry): string {
  return `approve-${proposal.id}`;
}

function agenda(entries: readonly Entry[]): string {
  const lines = entries.map((entry) => `• ${entry.title}, ${describe(entry)}`);
  return lines.length > 0 ? `Here is your agenda:\n${lines.join("\n")}` : "Your calendar is empty.";
}

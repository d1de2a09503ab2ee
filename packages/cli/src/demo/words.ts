// What the demo agent says. Its answers are Markdown, as a model's are.
import type { Entry, Slot } from "./calendar.js";

export const HELP = `I am a scripted agent, so I need no model and no API key. Ask me to book or plan anything, such as “Book a review on Friday at 3pm”. On the way I:

1. think aloud, and call a tool on **your** side to read your clock,
2. call one on **mine** to find a free hour,
3. patch the calendar that we share as state,
4. stop, and book nothing until you approve.

All that I know of you arrives in the thread. Ask for your agenda to see it, or say “fail” to see me break off in the middle of an answer.`;

export const NOT_UNDERSTOOD =
  "I did not understand that. Try “Book a design review”, “agenda”, “fail” or “help”.";

/** The user's own words, which must not be read as Markdown. */
export function literal(text: string): string {
  return text.replace(/[\\`*_~[\]<]|&(?=#?\w+;)/g, "\\$&");
}

export function describe({ date, time }: Slot): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return `${new Date(date).toLocaleDateString("en-GB", format)} at ${time}`;
}

export function agenda(entries: readonly Entry[]): string {
  const lines = entries.map((entry) => `- ${literal(entry.title)}, ${describe(entry)}`);
  return lines.length > 0 ? `Here is your agenda:\n${lines.join("\n")}` : "Your calendar is empty.";
}

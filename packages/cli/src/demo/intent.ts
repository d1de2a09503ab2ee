// What the demo agent makes of a user's message. It knows a few phrases, and says so of anything else.
import type { Message } from "@runwire/protocol";
import { readWish, type Wish } from "./wish.js";

export type Booking = { kind: "booking"; title: string; wish: Wish };
export type Intent = Booking | { kind: "help" | "agenda" | "failure" | "unknown" };

const COURTESY = /^((hi|hello|hey)\W+)?((can|could|would) you |i (want|need|would like) to )?(please )?/i;
const BOOKING_VERB = /^(book|schedule|plan|arrange|reserve|set up|find (a )?time for)\b ?(me )?(an? )?/i;
const OCCASION = /^(lunch|dinner|coffee|meeting|call) with\b/i;

export function understand(message: Message | undefined): Intent {
  const text = textOf(message).replace(/\s+/g, " ").trim();
  if (/^(hi|hello|hey)\W*$/i.test(text)) return { kind: "booking", title: "A tour of Runwire", wish: {} };
  if (text === "" && attachmentsOf(message).length > 0) return { kind: "unknown" };

  const request = text.replace(COURTESY, "");
  if (BOOKING_VERB.test(request) || OCCASION.test(request)) return readBooking(request);
  if (/^$|^help\b|what can you|how do(es)? (you|this) work/i.test(request)) return { kind: "help" };
  if (/\bagenda\b|\bmy (calendar|week)\b/i.test(request)) return { kind: "agenda" };
  if (/\bfail(ure)?\b/i.test(request)) return { kind: "failure" };
  return { kind: "unknown" };
}

function textOf(message: Message | undefined): string {
  if (message?.role !== "user") return "";
  const { content } = message;
  if (typeof content === "string") return content;
  return content.flatMap((part) => (part.type === "text" ? part.text : [])).join(" ");
}

/** The names of a message's files. */
export function attachmentsOf(message: Message | undefined): string[] {
  if (message?.role !== "user" || typeof message.content === "string") return [];
  return message.content.flatMap((part) => {
    if (part.type === "text") return [];
    const { filename } = Object(part.metadata);
    return typeof filename === "string" ? `“${filename}”` : `an unnamed ${part.type}`;
  });
}

/** "book a design review at 3pm." has the title "Design review". */
function readBooking(request: string): Booking {
  const { subject, wish } = readWish(request.replace(BOOKING_VERB, "").replace(/[.!?]$/, ""));
  const words = subject.replace(/,$/, "").slice(0, 80);
  return { kind: "booking", title: words.charAt(0).toUpperCase() + words.slice(1) || "Untitled", wish };
}

// The day and the time in a request for a booking.

export interface Wish {
  /** An ISO date, `today`, `tomorrow`, or the name of a weekday in lower case. */
  day?: string;
  /** As `15:30`. */
  time?: string;
  /** Words that seem to say when, and that the agent cannot read. */
  unread?: string;
}

const DAY =
  / (?:(?:on|for|this|next) )?(today|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d{4}-\d\d-\d\d)(?![\w'’])/i;
/** A number is a time only after "at", with minutes, or with "am" or "pm". */
const TIME =
  / (?:at |(?=noon|\d\d?:\d\d|\d\d? ?[ap]m))(?:noon|(\d\d?)(?:[:.](\d\d))? ?([ap]m|o['’]clock)?)(?![\w:])/i;
const UNREAD =
  / (?:(?:at|on|in|by|from|before|after|around) (?:the )?\d|(?:(?:this|next|in|in the) )?(?:week|weekend|month|morning|afternoon|evening|tonight|midnight)\b|(?:on |in )?(?:\d\d?\w* )?(?:january|february|march|april|may|june|july|august|september|october|november|december)\b|\d\d?[:/]\d).*/i;

/** Parts "review on Friday at 3pm" into the subject "review" and what it says of when. */
export function readWish(request: string): { subject: string; wish: Wish } {
  let subject = ` ${request}`;
  /** Takes a phrase out of the subject, if `read` makes something of it. */
  function take(pattern: RegExp, read: (match: RegExpExecArray) => string | undefined): string | undefined {
    const match = pattern.exec(subject);
    const value = match ? read(match) : undefined;
    if (value !== undefined) subject = subject.replace(pattern, "");
    return value;
  }
  const day = take(DAY, dayOf);
  const time = take(TIME, timeOf);
  // These words stay in the subject, because they may be part of it, as in "the May release".
  const unread = UNREAD.exec(subject)?.[0].trim().slice(0, 80);
  return { subject: subject.trim(), wish: { day, time, unread } };
}

function dayOf([, day = ""]: RegExpExecArray): string | undefined {
  const isImpossible = /^\d/.test(day) && !new Date(day).toJSON()?.startsWith(day);
  return isImpossible ? undefined : day.toLowerCase();
}

function timeOf([, hours = "12", minutes = "00", suffix = ""]: RegExpExecArray): string | undefined {
  let hour = Number(hours);
  if (hour > 23 || Number(minutes) > 59) return undefined;
  if (/^am$/i.test(suffix)) hour %= 12;
  // Nobody who says "at 3" means the night.
  else if (/^pm$/i.test(suffix) || /^[1-7]$/.test(hours)) hour = (hour % 12) + 12;
  return `${String(hour).padStart(2, "0")}:${minutes}`;
}

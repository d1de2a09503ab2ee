// The calendar that the demo agent keeps in the state of its thread.
import type { AskedCall } from "@runwire/server";
import * as z from "zod/mini";
import type { Wish } from "./wish.js";

const entrySchema = z.object({
  /** The id of the `book_event` call. */
  id: z.string(),
  title: z.string(),
  date: z.iso.date(),
  time: z.string(),
  status: z.enum(["proposed", "booked"]),
});
const stateSchema = z.object({ events: z.array(entrySchema) });
const clockSchema = z.object({ now: z.iso.datetime({ offset: true }), timeZone: z.string() });

export type Entry = z.infer<typeof entrySchema>;
export type Slot = Pick<Entry, "date" | "time">;

const HOUR = 60 * 60 * 1000;
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];

/** The state comes from the client, so anything may be in it. */
export function entriesOf(state: unknown): Entry[] {
  return stateSchema.safeParse(state).data?.events ?? [];
}

/** The entry that an approved call of `book_event` makes. */
export function bookingOf(call: AskedCall): Entry {
  return entrySchema.parse({ ...JSON.parse(call.arguments), id: call.id, status: "booked" });
}

/** The user's date and time by a `get_local_time` result, or by the server's clock if that cannot be read. */
export function readClock(result: unknown): { now: Slot; timeZone: string } {
  try {
    const { now, timeZone } = clockSchema.parse(JSON.parse(String(result)));
    return { now: slotAt(new Date(now), timeZone), timeZone };
  } catch {
    return { now: slotAt(new Date(), "UTC"), timeZone: "UTC" };
  }
}

function slotAt(moment: Date, timeZone: string): Slot {
  // Swedish dates and times are written as ISO 8601 writes them.
  const [date, time = ""] = moment.toLocaleString("sv", { timeZone }).split(" ");
  return { date: z.iso.date().parse(date), time: time.slice(0, 5) };
}

/** The hour that was wished for if it is free, and otherwise the first free one on a later working day. */
export function findSlot(
  title: string,
  wish: Wish,
  now: Slot,
  entries: readonly Entry[],
): { slot: Slot; isAsWished: boolean } {
  const usualTimes = /lunch/i.test(title) ? ["12:30"] : ["10:00", "14:00", "16:00"];
  const times = wish.time ? [wish.time] : usualTimes;
  const isFree = (slot: Slot): boolean =>
    startOf(slot) > startOf(now) && !entries.some((entry) => Math.abs(startOf(entry) - startOf(slot)) < HOUR);

  const wishedDate = wish.day && dateOf(wish.day, now.date);
  const firstDate = wishedDate && wishedDate >= now.date ? wishedDate : dayAfter(now.date);
  for (let date = firstDate; ; date = dayAfter(date)) {
    if (date !== wishedDate && new Date(date).getUTCDay() % 6 === 0) continue;
    const slot = times.map((time) => ({ date, time })).find(isFree);
    if (slot) return { slot, isAsWished: !wishedDate || date === wishedDate };
  }
}

function dateOf(day: string, today: string): string {
  if (day === "today") return today;
  let date = dayAfter(today);
  if (day === "tomorrow") return date;
  if (!WEEKDAYS.includes(day)) return day;
  while (WEEKDAYS[new Date(date).getUTCDay()] !== day) date = dayAfter(date);
  return date;
}

function dayAfter(date: string): string {
  return new Date(Date.parse(date) + 24 * HOUR).toISOString().replace(/T.*/, "");
}

function startOf({ date, time }: Slot): number {
  return Date.parse(`${date}T${time}Z`);
}

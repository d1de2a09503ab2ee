// The calendar that the demo agent keeps in the state of its thread.
import * as z from "zod/mini";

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

const DAY = 24 * 60 * 60 * 1000;

/** The state comes from the client, so anything may be in it. */
export function entriesOf(state: unknown): Entry[] {
  return stateSchema.safeParse(state).data?.events ?? [];
}

/** Today's date by a `get_local_time` result, or by the server's clock if that cannot be read. */
export function today(clock: unknown): { date: string; timeZone: string } {
  try {
    const { now, timeZone } = clockSchema.parse(JSON.parse(String(clock)));
    // Swedish dates are written as ISO 8601 writes them.
    return { date: z.iso.date().parse(new Date(now).toLocaleDateString("sv", { timeZone })), timeZone };
  } catch {
    return { date: new Date().toISOString().slice(0, 10), timeZone: "UTC" };
  }
}

/** The first free hour on a working day after `date`. */
export function findSlot(title: string, date: string, entries: readonly Entry[]): Slot {
  const taken = new Set(entries.map((entry) => `${entry.date} ${entry.time}`));
  const times = /lunch/i.test(title) ? ["12:30"] : ["10:00", "14:00", "16:00"];
  for (let day = new Date(Date.parse(date) + DAY); ; day = new Date(day.getTime() + DAY)) {
    if (day.getUTCDay() % 6 === 0) continue;
    const next = day.toISOString().slice(0, 10);
    const time = times.find((candidate) => !taken.has(`${next} ${candidate}`));
    if (time) return { date: next, time };
  }
}

export function describe({ date, time }: Slot): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return `${new Date(date).toLocaleDateString("en-GB", format)} at ${time}`;
}

import * as z from "zod/mini";

const text = z.string();
const eventSchema = z.object({ id: text, title: text, date: z.iso.date(), time: text, status: text });
const stateSchema = z.object({ events: z.array(eventSchema) });

/** The events in the shared state, by date. Both sides write that state, so each validates it. */
export function eventsOf(state: unknown): z.infer<typeof eventSchema>[] {
  const events = stateSchema.safeParse(state).data?.events ?? [];
  return events.sort((a, b) => (a.date + a.time).localeCompare(b.date + b.time));
}

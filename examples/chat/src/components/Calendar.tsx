import type { ReactNode } from "react";
import { eventsOf } from "../calendar.js";
import { Icon } from "./Icon.js";

export function Calendar({ state }: { state: unknown }): ReactNode {
  const events = eventsOf(state);
  return (
    <aside aria-label="Calendar" data-empty={events.length === 0}>
      <h2>
        Calendar <span>shared state</span>
      </h2>
      {events.length === 0 && (
        <p className="nothing">
          <Icon name="calendar" /> Nothing planned yet
        </p>
      )}
      <ul>
        {events.map(({ id, title, date, time, status }) => (
          <li key={id} data-status={status}>
            <time dateTime={date}>
              {format(date, { month: "short" })} <b>{format(date, { day: "numeric" })}</b>
            </time>
            <div>
              <strong>{title}</strong>
              <small>
                {format(date, { weekday: "short" })} {time} ·{" "}
                <em>{status === "booked" ? "Booked" : "Pencilled in"}</em>
              </small>
            </div>
          </li>
        ))}
      </ul>
    </aside>
  );
}

function format(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
}

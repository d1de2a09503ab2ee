import type { Chat } from "@runwire/client/react";
import type { ReactNode } from "react";
import { eventsOf } from "../calendar.js";
import { Icon, IconButton } from "./Icon.js";

/**
 * A proposal has the id of its call, and stands for as long as that call is open. After a stop or an edit it is
 * still in the state, because only the agent's next run can rub it out.
 */
function isOpen(callId: string, { toolCalls }: Chat): boolean {
  const status = [...toolCalls.values()].flat().findLast(({ id }) => id === callId)?.status;
  return status === "interrupted" || status === "running";
}

/** On a narrow screen it is a popover. */
export function Calendar({ chat }: { chat: Chat }): ReactNode {
  const events = eventsOf(chat.state).filter(({ id, status }) => status === "booked" || isOpen(id, chat));
  return (
    <aside id="calendar" popover="auto" aria-label="Calendar">
      <div className="heading">
        <h2>Calendar</h2>
        <span>shared state</span>
        <IconButton icon="close" label="Close" popoverTarget="calendar" />
      </div>
      {events.length === 0 && (
        <p className="nothing">
          <Icon name="calendar" /> Nothing planned yet
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be in reach of the keyboard. */}
      <ul tabIndex={0} hidden={events.length === 0}>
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

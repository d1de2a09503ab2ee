// When an interrupt expires, for the client that answers it and the server that takes the answer.
import type { Interrupt } from "@runwire/protocol";

const ISO_8601 =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(?:Z|([+-]\d\d)(?::?(\d\d))?)?)?$/i;

/** NaN unless the text is ISO 8601. `Date.parse` alone reads "1" as a year, and no offset as local time. */
function parseTime(text: string): number {
  const parts = ISO_8601.exec(text);
  if (!parts) return Number.NaN;
  const [, year, month, day, hour = "00", minute = "00", second = "00", fraction = "0"] = parts;
  const [offsetHours = "+00", offsetMinutes = "00"] = parts.slice(8);
  const date = `${year}-${month}-${day}`;
  // Some engines take the 30th of February for a day in March.
  if (new Date(date).getUTCDate() !== Number(day)) return Number.NaN;
  const time = Date.parse(`${date}T${hour}:${minute}:${second}${offsetHours}:${offsetMinutes}`);
  return time + Number(`0.${fraction}`) * 1000;
}

/** INT-7: a time with no offset is in UTC, and one that cannot be read never comes. */
export function isExpired({ expiresAt }: Interrupt, now: number = Date.now()): boolean {
  return parseTime(expiresAt ?? "") <= now;
}

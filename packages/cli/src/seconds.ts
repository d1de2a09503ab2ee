// The parser for options that take a number of seconds.
import { InvalidArgumentError } from "commander";

/** Parses the value of a time limit's option. */
export function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds, above 0 and at most 86400.");
}

// Parsers for options that take a whole number.
import { InvalidArgumentError, Option } from "commander";

export function wholeNumber(max: number, min = 0): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max)
      throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    return Number(text);
  };
}

export function portOption(): Option {
  return new Option("--port <port>", "the port on 127.0.0.1; 0 picks a free one")
    .argParser(wholeNumber(65_535))
    .default(8000);
}
